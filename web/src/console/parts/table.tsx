import type { ComponentChildren } from 'preact';
import type { Pages } from '../../lib/load';
import { Card } from '../../ui/page';
import { Empty, Listed } from '../../ui/states';

export type Column<Row> = [
  heading: ComponentChildren,
  cell: (row: Row) => ComponentChildren,
  look?: 'number' | 'buttons',
];

export function Table<Row extends { id: string }>({ rows, columns }: { rows: Row[]; columns: Column<Row>[] }) {
  return (
    <div class="table">
      <table>
        <thead>
          <tr>
            {columns.map(([heading, , look]) => (
              <th scope="col" class={look}>
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.id}>
              {columns.map(([, cell, look]) => (
                <td class={look}>{look === 'buttons' ? <div class="actions">{cell(row)}</div> : cell(row)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function PagedTable<Row extends { id: string }>({
  of,
  title,
  empty,
  columns,
}: {
  of: Pages<Row>;
  title?: string;
  empty: string;
  columns: Column<Row>[];
}) {
  return (
    <Card title={title}>
      <Listed of={of} empty={<Empty title={empty} />}>
        {(rows) => <Table rows={rows} columns={columns} />}
      </Listed>
    </Card>
  );
}
