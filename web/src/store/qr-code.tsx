import { encode } from 'uqr';

export function QrCode({ content, label }: { content: string; label: string }) {
  const { size, data } = encode(content, { border: 2, ecc: 'M' });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <figure class="qr">
      <svg viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label} shape-rendering="crispEdges">
        <path d={squares.join('')} />
      </svg>
      <figcaption>{label}</figcaption>
    </figure>
  );
}
