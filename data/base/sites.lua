-- Places that are built from a map. `?` leaves the ground as it is, `#` is the rock of the
-- layer, and `>` is a doorway. Other letters are in the key, or are those of tiles.

local sites = {}

sites.key = {
  { letter = "1", foe = "goblin" }, { letter = "2", foe = "archer" }, { letter = "3", foe = "sapper" },
  { letter = "4", foe = "shaman" }, { letter = "5", foe = "troll" }, { letter = "6", foe = "wolf" },
  { letter = "7", foe = "bat" }, { letter = "8", foe = "spider" }, { letter = "9", foe = "imp" },
  { letter = "0", foe = "cinder_giant" }, { letter = "!", foe = "wraith" },
  { letter = "P", building = "portal", linked = true },
  { letter = "D", building = "deep_forge" },
}

sites.forge_hall = [[
  ??????????????RRRRRRRRR??????????????
  ?????????RRRRRR.......RRRRRR?????????
  ????RRRRRR.................RRRRRR????
  RRRRR...R...................R...RRRRR
  R...................................R
  R.......9...................9.......R
  >...................................>
  >.Z...........Z..D....Z...........Z.>
  RRRRR==RRR..RRRRRRRRRRRRR..RRR==RRRRR
  ???RR^^RRRRRRRRRRRRRRRRRRRRRRR^^RR???
  ????RRRR?????????????????????RRRR????
]]

-- The pit is too deep to leave by the far side, and has a step on the near one, so
-- nobody is trapped in it or beyond it.
function sites.vault(layer, gap, pedestals)
  local function row(near, middle, far)
    return near .. middle:rep(gap - 1) .. far .. "\n"
  end
  return {
    layer = layer, once = true, back = "vault_wall", key = { { letter = "*", one_of = pedestals } },
    map = row("??VVVVV", "V", "VVVVVVV??")
      .. row("VVV....", ".", "......VVV")
      .. row("V......", ".", "........V")
      .. row(">......", ".", "........V")
      .. row(">......", ".", "..*.*.*.V")
      .. row("VVVVVV.", ".", "VVVVVVVVV")
      .. row("????VV.", ".", "VV???????")
      .. row("?????VV", ".", "V????????")
      .. row("??????V", "V", "V????????"),
  }
end

sites.wolf_den = [[
  ???.....???
  ?.........?
  ...6...6..U
  ###########
]]

sites.goblin_camp = [[
  ??????.........??????
  ???.......2..h....???
  ?......H====###.....?
  >......H............>
  >..1...H.Z..1...3.h.>
  #####################
]]

sites.bat_roost = [[
  ???.....???
  ?..7...7..?
  >....7....>
  >.F.....F.>
  ###########
]]

sites.spider_nest = [[
  ??#########??
  ?ww.8...8.ww?
  ww.........ww
  >...........>
  >w....h....w>
  #############
]]

sites.war_camp = [[
  ???????...........???????
  ???....4..h.....2.....???
  ?....H===###...====H....?
  >....H.............H....>
  >.Z..H...5...1...h.H..Z.>
  #########################
]]

sites.troll_cave = [[
  ????......???
  ??..........?
  >............
  >.....5...h.U
  #############
]]

sites.ruin = [[
  ??????RRRRRRR??????
  ??RRRRR.....RRR.???
  RRR.........U...R??
  R...H=====RRR....RR
  >...H.............>
  >.Z.H....P.....S..>
  RRRRRRRRRRRRRRRRRRR
]]

sites.fire_pit = [[
  ?????.......?????
  ??....9...9....??
  >...............>
  >.Y...........Y.>
  OOOO^^^OOO^^^OOOO
  ???OO^OO?OO^OO???
  ????OOO???OOO????
]]

sites.giant_lair = [[
  ???OOOOOOOOO???
  ?OOO.......OOO?
  OO...........yO
  >.....0....U.yO
  OOOOOOOOOOyyyOO
]]

sites.old_mine = [[
  ???????H???????????
  >..S...H...Z...S..>
  #######H###########
  ?????##H##?????????
  ??.S...H....S....??
  ??###############??
]]

sites.crypt = [[
  ???RRRRRRRRR???
  ?RRR.......RRR?
  RR...!...!...RR
  >.............>
  >..N...N...N..>
  RRRRRRRRRRRRRRR
]]

return sites
