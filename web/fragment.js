// The address's fragment as a command line.

/**
 * @param {string} hash with its `#`
 * @returns {string[]} the words, which spaces divide and double quotes join
 * @throws {URIError} if the percent-encoding is broken
 */
export function wordsOf(hash) {
  const words = decodeURIComponent(hash.slice(1)).match(/(?:"[^"]*"?|[^\s"])+/g) ?? [];
  return words.map((word) => word.replaceAll('"', ""));
}
