-- Spans of time, in ticks.
return { minute = 600, day = 3000, nightfall = 2100 } -- night falls this long after dawn
