-- Formatting, patterns, joining and parsing, with a protected call for each line.
local lines = {}
for i = 1, 60000 do
  lines[i] = ("%d,item-%x,%.2f,%s"):format(i, i * 7919, i / 7, i % 50 == 0 and "?" or i * 0.25)
end
local text = table.concat(lines, "\n")

local sum, failures, names = 0, 0, {}
local function add(name, price, weight)
  sum = sum + tonumber(price) * assert(tonumber(weight))
  names[name:upper()] = true
end
for name, price, weight in text:gmatch("%d+,([^,]+),([^,]+),([^\n]+)") do
  if not pcall(add, name, price, weight) then failures = failures + 1 end
end
print(#text, ("%.6e"):format(sum), failures, select(2, text:gsub("%a+", string.reverse)))
