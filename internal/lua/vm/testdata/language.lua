-- Statements and expressions. This file also passes under Lua 5.1.5.

local function list(...) return ... end

-- Assignment evaluates everything first.
do
  local i, t = 1, {}
  i, t[i] = i + 1, "first"
  assert(i == 2 and t[1] == "first" and t[2] == nil)
  t.a, t.b, t.c = list(1, 2)
  t.a, t.b = t.b, t.a
  assert(t.a == 2 and t.b == 1 and t.c == nil)
  t.a = list()
  assert(t.a == nil)
  one, two = 1, 2, 3
  one, two = two, one
  assert(one == 2 and _G.two == 1)
end

-- Methods, closures and scopes.
do
  local Stack = {}
  Stack.__index = Stack
  function Stack.new() return setmetatable({ n = 0 }, Stack) end
  function Stack:push(x) self.n = self.n + 1; self[self.n] = x; return self end
  assert(#Stack.new():push(1):push(2) == 2)

  local function factorial(n) return n < 2 and 1 or n * factorial(n - 1) end
  assert(factorial(5) == 120)

  local n, readers = 0, {}
  repeat
    local next = n + 1
    n = next
    readers[n] = function() return next end
  until next == 3
  assert(readers[1]() == 1 and readers[3]() == 3)
end

-- Constructors.
do
  local key = "k"
  local t = { "a", [key] = 1, "b", [10] = 2, name = 3, list("c", "d") }
  assert(t[2] == "b" and t[4] == "d" and t.k == 1 and t[10] == 2 and t.name == 3)
  assert(({ [1] = "keyed", "item" })[1] == "item")
  assert(#{ (list(1, 2)) } == 1 and #{ list(1, 2), list(3, 4) } == 3)
end

-- Metamethods.
do
  local writes = {}
  local logged = setmetatable({ old = 1 }, { __newindex = function(_, k, v) writes[k] = v end })
  logged.old, logged.new = 2, 3
  assert(logged.old == 2 and rawget(logged, "new") == nil and writes.new == 3)
  setmetatable({}, { __newindex = writes }).passed = 4
  assert(writes.passed == 4)

  local function show(x) return type(x) == "table" and "T" or x end
  local odd = setmetatable({}, {
    __concat = function(a, b) return "(" .. show(a) .. show(b) .. ")" end,
    __pow = function() return "power" end,
    __call = function(_, x) return x end,
    __tostring = function() return "odd" end,
  })
  assert("a" .. "b" .. odd .. "c" .. 1 == "ab(Tc1)")
  assert(2 ^ odd == "power" and odd(7) == 7 and tostring(odd) == "odd")
  assert(getmetatable(setmetatable({}, { __metatable = "mine" })) == "mine")
end

-- Numbers.
assert(-7 % 3 == 2 and 2 ^ 10 == 1024 and -2 ^ 2 == -4 and 2 ^ -1 == 0.5 and "2" ^ 2 == 4)
assert(0x10 == 16 and 0010 == 10 and 1e999 == math.huge and 10 ^ -2 == 0.01)
assert(1 / 3 .. "" == "0.33333333333333" and 1e15 .. "" == "1e+15" and 0.1 + 0.2 .. "" == "0.3")

-- Long and sparse tables.
do
  local long = {}
  for i = 1, 66000 do long[#long + 1] = i end
  assert(#long == 66000 and table.remove(long) == 66000 and #long == 65999)
  local sparse = { [6e7] = "far" }
  sparse[2 ^ 40] = "farther"
  assert(sparse[6e7] == "far" and sparse[2 ^ 40] == "farther" and #sparse == 0)
end
