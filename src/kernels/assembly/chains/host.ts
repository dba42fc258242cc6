/** Throws, through the kernel and out to its caller, once the time is up. The next search starts afresh. */
export declare function checkDeadline(): void;
