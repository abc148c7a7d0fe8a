-- The interpreter's loop: calls, floats and arrays.
local function fibonacci(n) return n < 2 and n or fibonacci(n - 1) + fibonacci(n - 2) end

local inside = 0
for row = -100, 100 do
  for column = -200, 50 do
    local x, y, steps = 0, 0, 0
    while steps < 100 and x * x + y * y < 4 do
      x, y, steps = x * x - y * y + column / 100, 2 * x * y + row / 100, steps + 1
    end
    inside = inside + steps // 100
  end
end

local composite, primes = {}, 0
for n = 2, 500000 do
  if not composite[n] then
    primes = primes + 1
    for multiple = n * n, 500000, n do composite[multiple] = true end
  end
end
print(fibonacci(29), inside, primes)
