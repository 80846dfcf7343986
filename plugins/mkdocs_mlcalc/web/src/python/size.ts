declare const PYTHON_BYTES: number;

/** A nonzero size is shown as at least 0.1 MB. */
export const formatMegabytes = (bytes: number): string => `${(bytes && Math.max(0.1, bytes / 1e6)).toFixed(1)} MB`;

export const PYTHON_SIZE = formatMegabytes(PYTHON_BYTES);
