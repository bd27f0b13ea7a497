return {
  about = "A hound guards its kennel. Spawn a goblin near it.",
  map = [[
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    X............................X
    X............................X
    X############################X
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
  ]],
  home = {8, 2},
  buildings = { { kind = "sentry:kennel", at = {8, 2} } },
}
