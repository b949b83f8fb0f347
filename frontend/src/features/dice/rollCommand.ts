/** What follows `/roll` or `/r` in a line of chat, for the server to read. Undefined for any other line. */
export const throwIn = (line: string) => /^\s*\/r(?:oll)?(?=$|\s|\d|d[\d%f])(.*)/is.exec(line)?.[1]
