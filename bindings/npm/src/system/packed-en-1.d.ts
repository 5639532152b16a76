/** en-1.pack, as gzip in base 64. scripts/javascript writes it. */
declare const packed: string;
export default packed;
