import { networkInterfaces } from 'node:os';
import type { Settings } from '../settings';

type Interfaces = ReturnType<typeof networkInterfaces>;

const ONLY_THIS_MACHINE = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
/** Bridges to containers and virtual machines, and tunnels, none of which a phone is on. */
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vboxnet|u?tun|wg|tailscale|vEthernet)/i;

/** Home routers hand out 192.168 far more often than the other private ranges. */
function lanAddress(interfaces: Interfaces): string | undefined {
  return Object.entries(interfaces)
    .flatMap(([name, addresses = []]) =>
      addresses
        .filter(({ family, internal }) => family === 'IPv4' && !internal)
        .filter(({ address }) => !address.startsWith('169.254.'))
        .map(({ address }) => ({
          address,
          rank: 2 * Number(VIRTUAL.test(name)) + Number(!address.startsWith('192.168.')),
        })),
    )
    .sort((a, b) => a.rank - b.rank)[0]?.address;
}

/** Where other people can reach a server that was reached at `inUse`; `null` for that same place. */
export function reachableOrigin(
  inUse: string,
  { publicUrl, host }: Pick<Settings, 'publicUrl' | 'host'>,
  interfaces?: Interfaces,
): string | null {
  if (publicUrl !== null) return publicUrl;
  const url = URL.canParse(inUse) ? new URL(inUse) : null;
  const listensEverywhere = ['0.0.0.0', '::'].includes(host);
  if (!url || !listensEverywhere || !ONLY_THIS_MACHINE.test(url.hostname)) return null;
  const address = lanAddress(interfaces ?? networkInterfaces());
  if (address === undefined) return null;
  url.hostname = address;
  return url.origin;
}
