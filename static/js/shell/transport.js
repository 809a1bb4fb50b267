/** The one place that talks to the server. An exported page has `transport-offline.js` instead. */

/**
 * @param {string} url
 * @param {RequestInit} options
 * @returns {Promise<{status: number, body: any}>}
 */
export async function exchange(url, options) {
  const response = await fetch(url, options);
  return { status: response.status, body: await response.json().catch(() => null) };
}
