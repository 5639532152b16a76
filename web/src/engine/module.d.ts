// The modules that Emscripten builds from bindings/wasm.
declare module "#engine" {
  export interface EngineModule {
    HEAPU8: Uint8Array;
    _boggle_call(request: number): number;
    _boggle_list_buffer(size: number): number;
    _malloc(size: number): number;
    _free(pointer: number): void;
    UTF8ToString(pointer: number): string;
    stringToUTF8(text: string, pointer: number, size: number): void;
    lengthBytesUTF8(text: string): number;
  }
  export default function createEngine(): Promise<EngineModule>;
}
declare module "#engine-simd" {
  export { default } from "#engine";
}
