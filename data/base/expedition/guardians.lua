-- The guardians. The granite and the slate each have one, and the Deep Forge cannot be lit while either lives.
require "expedition.guardians.worm"
require "expedition.guardians.brood_mother"
require "expedition.guardians.troll_king"
require "expedition.guardians.warden"
