-- Takes up to ARGV[i] units from each hot count KEYS[i]. Returns the counts as they were; -1 where none is loaded.
local found = {}
for i, key in ipairs(KEYS) do
    found[i] = tonumber(redis.call('GET', key)) or -1
    if found[i] > 0 then
        redis.call('SET', key, math.max(found[i] - tonumber(ARGV[i]), 0), 'KEEPTTL')
    end
end
return found
