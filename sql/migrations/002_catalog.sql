create index on products (status, id) where status <> 'active';

-- The three bytes at each place in each word, or fewer at its end, in hex. Three bytes are one Chinese character, and
-- mean the same in every locale; pg_trgm's three letters are neither.
create function search_grams(text) returns tsvector language sql immutable strict
return array_to_tsvector(array(
    select encode(substr(word, generate_series(1, length(word)), 3), 'hex')
    from (select distinct convert_to(unnest(string_to_array($1, ' ')), 'UTF8') as word) words));

-- Every search reads the pending list whole, and without one an import takes several times as long.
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
