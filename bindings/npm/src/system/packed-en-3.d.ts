/** en-3.pack, as gzip in base 64. scripts/javascript writes it. */
declare const packed: string;
export default packed;
