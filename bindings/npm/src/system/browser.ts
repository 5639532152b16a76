// For a browser, where the modules are served as files.

import { addressOfOwnModule } from "./address.js";

export const disk = undefined;

export const load = (address: URL | string) => fetch(address);

export const loadOwnModule = (simd: boolean) => load(addressOfOwnModule(simd));
