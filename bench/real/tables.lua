-- Allocation, the collector, closures and sorting.
local function tree(depth)
  if depth == 0 then return {} end
  return { tree(depth - 1), tree(depth - 1) }
end
local function count(node) return node[1] and 1 + count(node[1]) + count(node[2]) or 1 end

local kept, nodes = tree(14), 0
for round = 1, 200 do nodes = nodes + count(tree(8 + round % 5)) end

local records, seed = {}, 1
for i = 1, 50000 do
  seed = seed * 48271 % 2147483647
  records[i] = { key = seed, describe = function() return i end }
end
table.sort(records, function(a, b) return a.key < b.key end)
print(nodes, count(kept), records[1].describe())
