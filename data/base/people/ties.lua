-- What one person can be to another.

colony.tie "base:friend" { label = "friend", most = 3 }
colony.tie "base:kin" { label = "kin", most = 3 }
colony.tie "base:spouse" { label = "spouse", text = "is married to {who}" }
colony.tie "base:rival" { label = "rival", text = "is the rival of {who}" }
colony.tie "base:master" { label = "master", text = "is apprenticed to {who}", counterpart = "base:apprentice" }
colony.tie "base:apprentice" { label = "apprentice", counterpart = "base:master", most = 2 }
