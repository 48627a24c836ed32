create index on products (status, id) where status <> 'active';

-- Three bytes from each character of each word on, or fewer at its end, in hex. That is three letters or one Chinese
-- character, in every locale. pg_trgm needs three of either, and sees no Chinese where the ctype is C.
create function search_grams(text) returns tsvector language sql immutable strict
return array_to_tsvector(array(
    select encode(substr(word, place, 3), 'hex')
    from (select word, generate_series(1, length(word)) as place
          from (select distinct convert_to(unnest(string_to_array($1, ' ')), 'UTF8') as word) words) bytes
    where get_byte(word, place - 1) not between 128 and 191));

-- The pending list lets an import add its keys in bulk, but every search reads it whole.
create index products_by_grams on products using gin (search_grams(search_text)) with (gin_pending_list_limit = 256);

-- All products that have every one of the words, and perhaps others. A word shorter than a gram is looked up as a prefix;
-- that of a single byte covers much of the index, so it is the last resort.
create function search_candidates(words text[]) returns uuid[] language plpgsql stable
set enable_bitmapscan = on set plan_cache_mode = force_generic_plan as $$
declare
    wanted tsquery := string_agg(gram || case when size < 3 then ':*' else '' end, ' & ')
        from (select gram, size, row_number() over (order by size desc) as place
              from unnest(words) word, least(octet_length(word), 3) size, unnest(tsvector_to_array(search_grams(word))) gram
              where length(gram) = 2 * size group by gram, size) grams
        where place <= case size when 1 then 1 else 32 end;
begin
    return array(select id from products where search_grams(search_text) @@ wanted);
end $$;
