import { count } from '../../lib/i18n';

export function Stat({
  name,
  value,
  note,
  href,
}: {
  name: string;
  value: string | number;
  note?: string;
  href?: string;
}) {
  const Box = href ? 'a' : 'div';
  return (
    <Box class="stat" href={href}>
      <span>{name}</span>
      <strong>{typeof value === 'number' ? count(value) : value}</strong>
      {note && <small>{note}</small>}
    </Box>
  );
}
