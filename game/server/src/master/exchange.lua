-- Store::exchange, as one atomic step.
-- KEYS: the revision, a hash of the records, and a list of the keys that each of the last revisions wrote.
-- ARGV: the revision that the caller has seen, then each key and its value. An empty value deletes.
-- Returns 0 for written, 1 for behind or 2 for lost; the revision; and keys and values as in ARGV.
local REVISIONS_KEPT = 1024

if redis.call('EXISTS', KEYS[1]) == 0 then
  -- Counting from the time makes a store that was emptied differ from every revision that it has had.
  local time = redis.call('TIME')
  redis.call('SET', KEYS[1], time[1] .. string.format('%06d', time[2]))
  redis.call('DEL', KEYS[2], KEYS[3])
end
local revision = tonumber(redis.call('GET', KEYS[1]))
local behind = revision - tonumber(ARGV[1])

if behind < 0 or behind > redis.call('LLEN', KEYS[3]) then
  return { 2, revision, redis.call('HGETALL', KEYS[2]) }
end

if behind > 0 then
  local changes, told = {}, {}
  for _, keys in ipairs(redis.call('LRANGE', KEYS[3], 0, behind - 1)) do
    for _, key in ipairs(cmsgpack.unpack(keys)) do
      if not told[key] then
        told[key] = true
        table.insert(changes, key)
        table.insert(changes, redis.call('HGET', KEYS[2], key) or '')
      end
    end
  end
  return { 1, revision, changes }
end

if #ARGV > 1 then
  local keys = {}
  for index = 2, #ARGV, 2 do
    table.insert(keys, ARGV[index])
    if ARGV[index + 1] == '' then
      redis.call('HDEL', KEYS[2], ARGV[index])
    else
      redis.call('HSET', KEYS[2], ARGV[index], ARGV[index + 1])
    end
  end
  redis.call('LPUSH', KEYS[3], cmsgpack.pack(keys))
  redis.call('LTRIM', KEYS[3], 0, REVISIONS_KEPT - 1)
  revision = redis.call('INCR', KEYS[1])
end
return { 0, revision, {} }
