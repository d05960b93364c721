const HAS_SCHEME = /^[a-z][a-z\d+.-]*:\/\//i;
const THIS_DEVICE = /^(localhost|.+\.localhost|127(\.\d+){3}|\[::1\])$/;
const LOCAL_NETWORK = /^([^.]+|.+\.(local|lan)|(10|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+){2,3})$/;

export const isOnThisDevice = (address: string): boolean => THIS_DEVICE.test(new URL(address).hostname);

export const isUnencrypted = (address: string): boolean =>
  address.startsWith('http:') && !isOnThisDevice(address);

/** The base of an OpenAI-compatible API, from the forms in which servers and their docs give it. */
export function parseAddress(typed: string): string {
  const text = typed.trim();
  const hasScheme = HAS_SCHEME.test(text);
  const url = URL.parse(hasScheme ? text : `http://${text}`);
  // A star would ask for permission on many hosts.
  if (!url || !/^https?:$/.test(url.protocol) || /[*%]/.test(url.hostname)) {
    throw new Error('Enter a web address, such as http://localhost:11434/v1.');
  }
  if (url.username || url.password || url.search || url.hash) {
    throw new Error('Leave out any name, password or query. A key has a field of its own.');
  }
  if (!hasScheme && !THIS_DEVICE.test(url.hostname) && !LOCAL_NETWORK.test(url.hostname)) {
    url.protocol = 'https:';
  }
  const path = url.pathname.split('/').filter(Boolean).join('/');
  return `${url.origin}/${path.replace(/(^|\/)chat\/completions$/, '') || 'v1'}`;
}

/** The permission for an address's one host. Firefox's patterns cannot name a port. */
export function accessTo(address: string): { origins: string[] } {
  const { protocol, hostname } = new URL(address);
  // Firefox also asks the user's consent before chat text goes to another machine.
  const needsConsent = import.meta.env.FIREFOX && !isOnThisDevice(address);
  return {
    origins: [`${protocol}//${hostname}/*`],
    ...(needsConsent && { data_collection: ['personalCommunications'] }),
  };
}
