return { map = "X.X" }
