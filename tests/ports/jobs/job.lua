-- Touches each part of Lua that leans on the C library.

-- Errors and coroutines are longjmp.
local function depth(n) if n == 0 then error({ code = 42 }) end return 1 + depth(n - 1) end
print(select(2, pcall(depth, 150)).code)
local squares = coroutine.wrap(function()
  for n = 1, 5 do pcall(function() coroutine.yield(n * n) end) end
end)
print(squares(), squares(), squares())
print((pcall(string.rep, "x", -1)), (load("return +")))
local function forever() return pcall(forever) end
print(select("#", forever()) > 100)

-- Numbers.
for _, x in ipairs { 0.1, 1e100, -2 ^ 63, math.pi, 3e-308, 1 / 0 } do
  print(x, ("%.17g %a %10.3e"):format(x, x, x), tonumber(tostring(x)))
end
print(math.maxinteger // 7, math.fmod(-7, 3), ("%.12f"):format(math.sin(1) + math.exp(2) + math.log(3)))

-- Memory.
math.randomseed(1)
local words = {}
for n = 1, 50000 do words[n] = ("%x"):format(math.random(1 << 40)):rep(n % 7 + 1) end
table.sort(words)
print(words[1], #table.concat(words), select(2, table.concat(words, " "):gsub("a%d+b", "")))
words = nil
collectgarbage()

-- Files.
local name = os.tmpname()
local file = assert(io.open(name, "w+b"))
file:write(string.pack("<i4d", -5, 2.5), "\n12 0x1F é\n", ("line\n"):rep(5000))
file:seek("set")
print(string.unpack("<i4d", file:read(12)))
print(file:read("n", "n", "l"))
print(file:seek("end"), file:close())
assert(os.rename(name, name .. ".moved"))
local count = 0
for _ in io.lines(name .. ".moved") do count = count + 1 end
print(count, os.remove(name .. ".moved"), select(2, io.open(name)):match(": (.*)"))

-- Time and text.
print(os.date("!%Y-%m-%d %H:%M:%S %A %j", 4102444799), os.time { year = 2001, month = 14, day = 0 })
print(utf8.len("añb€"), ("Hello"):upper(), "a" < "B", os.setlocale())
