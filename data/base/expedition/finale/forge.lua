-- The Deep Forge of an expedition. It has no time to hold out for: only the Cinder King's death wins the run.
return { cold = "deep_forge", lit = "lit_forge", spark = "forgefire", footing = "bedrock", strength = 360, reach = 3 }
