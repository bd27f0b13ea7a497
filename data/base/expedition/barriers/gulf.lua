colony.barrier "gulf" {
  about = "A bed of shale.", answers = { "dig a narrow shaft" }, back = "shale",
  maps = { [[
    ssssssss
    ssssssss
    ssssssss
    ssssssss
    ssssssss
    ssssssss
    ssssssss
    ssssssss
    ssssssss
    ########
  ]] },
}
