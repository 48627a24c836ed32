// Names for the parts of schema.ts, which `make lint` generates from docs/openapi.json.
import type { components, paths } from './schema';

export type Schemas = components['schemas'];
export type Address = Schemas['Address'];
export type Order = Schemas['Order'];
export type Product = Schemas['Product'];
export type Sku = Product['skus'][number];
export type FlashSale = Schemas['FlashSale'];

type Method = 'get' | 'post' | 'put' | 'patch' | 'delete';

/** Such as 'POST /v1/orders/{id}/cancel'. */
export type Route = {
  [P in keyof paths]: { [M in Method]: paths[P][M] extends object ? `${Uppercase<M>} ${P}` : never }[Method];
}[keyof paths];

type Operation<R> = R extends `${infer M} ${infer P extends keyof paths}` ? paths[P][Lowercase<M> & Method] : never;
type Json<T> = T extends { content: { 'application/json': infer Value } } ? Value : undefined;

export type Query<R> = Operation<R> extends { parameters: { query?: infer Q } } ? NonNullable<Q> : never;
export type Body<R> = Operation<R> extends { requestBody?: infer B } ? NonNullable<Json<B>> : never;
export type Reply<R> =
  Operation<R> extends { responses: infer All } ? Json<All[keyof All & (200 | 201 | 202 | 204)]> : never;

export interface Page<Item> {
  items: Item[];
  next_cursor: string | null;
}
