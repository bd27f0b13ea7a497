-- The standard library. This file also passes under Lua 5.1.5.

local function gives(want, ...)
  local parts = {}
  for i = 1, select("#", ...) do parts[i] = tostring((select(i, ...))) end
  local got = table.concat(parts, "|")
  if got ~= want then error("got " .. got .. ", want " .. want, 2) end
end

gives("1000|255|-0.5|12|nil|nil|nil", tonumber("1e3"), tonumber("0xFF"), tonumber(" -.5 "),
  tonumber("012"), tonumber("1_0"), tonumber(""), tonumber({}))
gives("5|255|nil", tonumber("101", 2), tonumber("ff", 16), tonumber("9", 8))
gives("c", select(-1, "a", "b", "c"))
gives("b|nil", unpack({ "a", "b" }, 2, 3))
gives("1|two", assert(1, "two"))
gives("true|false", rawequal("a", "a"), rawequal({}, {}))

gives("ell|lo||hello", ("hello"):sub(2, -2), ("hello"):sub(-2), ("hello"):sub(4, 2), ("hello"):sub(-99, 99))
gives("ÅSA|åsa|cba|3|abab|", ("Åsa"):upper(), ("åSA"):lower(), ("abc"):reverse(), ("abc"):len(), ("ab"):rep(2), ("x"):rep(-1))
gives("Hi|98|99", string.char(72, 105), ("abc"):byte(2, -1))

gives("  7|7  |007|+7|3", ("%3d|%-3d|%03d|%+i|%d"):format(7, 7, 7, 7, 3.9))
gives("3.14|1.500000e+00|0.1|1e+20|100%", ("%.2f|%e|%g|%g|100%%"):format(3.14159, 1.5, 0.1, 1e20))
gives("ff|0XFF|17|A|   ab|1.5", ("%x|%#X|%o|%c|%5.2s|%s"):format(255, 255, 15, 65, "abc", 1.5))
gives('"a\\"b\\\n"', ("%q"):format('a"b\n'))

gives("2|2", ("a.b"):find(".", 1, true))
gives("nil", ("abc"):find("b", 3))
gives("4|3", ("abc"):find("", 10))
gives("1|7|key|val", ("key=val"):find("(%w+)=(%w+)"))
gives("trim", ("  trim  "):match("^%s*(.-)%s*$"))
gives("2|4", ("hello"):match("()el()"))
gives("(a(b)c)", ("x(a(b)c)y"):match("%b()"))
gives("'|it", ([[say 'it' "now"]]):match("(['\"])(.-)%1"))
gives("]-|B_9|nil", ("a]-b"):match("[]-]+"), ("aB_9 "):match("[^%l%s]+"), ("abc"):match("^b"))
gives("color|a$b", ("color"):match("colou?r"), ("a$b"):match("a$b"))
gives("X (X) X|3", ("THE (quick) fox"):gsub("%f[%a]%a+", "X"))
gives("-a-b-|3", ("ab"):gsub("", "-"))
gives("b a%|1", ("a b"):gsub("(%w) (%w)", "%2 %1%%"))
gives("<a>aa|1", ("aaa"):gsub("^a", "<%0>"))
gives("1 $b|2", ("$a $b"):gsub("%$(%w)", { a = 1 }))
gives("ABc|2", ("abc"):gsub(".", string.upper, 2))
do
  local found = {}
  for k, v in ("a=1, b=2"):gmatch("(%w+)=(%w+)") do found[#found + 1] = k .. v end
  for field in ("x,,y"):gmatch("[^,]*") do found[#found + 1] = field end
  gives("a1|b2|x|||y|", unpack(found))
end

do
  local t = { "b", "d" }
  table.insert(t, "e")
  table.insert(t, 1, "a")
  table.insert(t, 3, "c")
  gives("a,b,c,d,e|bc|5", table.concat(t, ","), table.concat(t, "", 2, 3), table.getn(t))
  gives("b", table.remove(t, 2))
  gives("e", table.remove(t))
  table.sort(t, function(a, b) return a > b end)
  gives("d|c|a", unpack(t))
  gives("", table.remove({}))
  gives("9.5", table.maxn({ 1, [9.5] = 1 }))
end

gives("3|-3|2|3|1|-1", math.floor(3.7), math.ceil(-3.7), math.abs(-2), math.max(1, 3, 2), math.min(2, 1), math.fmod(-7, 3))
gives("3|0.25", math.modf(3.25))
gives("8|0.5|4", math.ldexp(0.5, 4), math.frexp(8))
gives("3|2|3|180|1|0", math.sqrt(9), 8 ^ (1 / 3), math.log10(1000), math.deg(math.pi), math.exp(0), math.log(1))
gives("0.5|0.5|1|1", math.sin(math.rad(30)), math.cos(math.pi / 3), math.tan(math.pi / 4), math.pow(7, 0))
gives("30|60|45|-135", math.deg(math.asin(0.5)), math.deg(math.acos(0.5)), math.deg(math.atan(1)), math.deg(math.atan2(-1, -1)))
