// `#/embed/<id>`: one chart in a frame of someone else's page. A page is embedded, or not, for as long as it is open.

export const isEmbedAddress = () => /^#\/?embed\//.test(location.hash);

export const EMBEDDED = isEmbedAddress();
