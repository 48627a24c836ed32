-- Carts and checkouts.

-- read: sku_offers
select s.id as sku_id, s.code, p.title, s.options, s.price, @sku_is_for_sale as is_for_sale
from skus s join products p on p.id = s.product_id where s.id = any ($1);

-- read: unpaid_counts
select user_id, count(*) from orders
where user_id = any ($1) and kind = 'regular' and status in ('pending_payment', 'pending_confirmation')
group by user_id;

-- read: carts_read
select user_id, sku_id, quantity from cart_lines where user_id = any ($1) order by added_at, sku_id;

-- write: carts_empty
delete from cart_lines where user_id = any ($1);

-- read: cart_view
select c.sku_id, s.product_id, s.code, p.title, s.options, p.images ->> 0 as image, c.quantity, s.price as unit_price,
       own.available, @sku_is_for_sale as is_for_sale
from cart_lines c join skus s on s.id = c.sku_id join products p on p.id = s.product_id
join stock_pools own on own.id = s.id
where c.user_id = $1 order by c.added_at, c.sku_id;

-- read: cart_room
select @sku_is_for_sale as is_for_sale,
       (select count(*) from cart_lines where user_id = $1 and sku_id <> $2) as other_lines
from skus s join products p on p.id = s.product_id where s.id = $2;

-- write: cart_put
insert into cart_lines (user_id, sku_id, quantity) values ($1, $2, $3)
on conflict (user_id, sku_id) do update set quantity = $3;

-- write: cart_remove
delete from cart_lines where user_id = $1 and ($2 is null or sku_id = $2);
