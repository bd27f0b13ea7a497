package claims_test

import (
	"slices"
	"testing"

	"colony/internal/tools/testworld"
	"colony/orders/internal/claims"
	"colony/world"
)

func TestClaimsAreListedByOwnerWhateverOrderTheyCameIn(t *testing.T) {
	g := testworld.New(testworld.Hall(4, 1))
	first, second := g.Put("dwarf", world.Pt(0, 0)), g.Put("dwarf", world.Pt(1, 0))
	target := claims.OnEntity(g.Put("rock", world.Pt(2, 0)))
	ledger := claims.NewLedger(g.World, func(world.Point, world.ID) { t.Error("no site was claimed") })
	ledger.Add(claims.Claim{Target: target, Owner: second, Count: 2})
	ledger.Add(claims.Claim{Target: target, Owner: first, Count: 1})
	if owner, total := ledger.First(target).Owner, ledger.Total(target, nil); owner != first || total != 3 {
		t.Errorf("the first owner is %d, and the total %d", owner, total)
	}
	released := ledger.Release(second, target)
	if released != 2 || ledger.Total(target, nil) != 1 || len(ledger.Of(second)) != 0 {
		t.Errorf("%d were released, leaving %v", released, slices.Collect(ledger.On(target)))
	}
}

func TestEvictionFreesASiteAndTellsItsOwner(t *testing.T) {
	g := testworld.New(testworld.Hall(4, 1))
	owner, site := g.Put("dwarf", world.Pt(0, 0)), claims.OnSite(world.Pt(3, 0))
	lost := g.Record(claims.Lost)
	var assigned []world.ID
	ledger := claims.NewLedger(g.World, func(_ world.Point, id world.ID) { assigned = append(assigned, id) })
	ledger.Add(claims.Claim{Target: site, Owner: owner, Count: 1})
	ledger.Evict(site)
	g.Settle()
	if !slices.Equal(assigned, []world.ID{owner, 0}) {
		t.Errorf("the site was assigned to %v", assigned)
	}
	if len(*lost) != 1 || (*lost)[0].Who != owner {
		t.Errorf("the events are %v", *lost)
	}
}

func TestTheClaimsOnATargetAreAlwaysThoseOfItsOwners(t *testing.T) {
	testworld.EachSeed(t, 10, func(t *testing.T, dice *world.Dice) {
		g := testworld.New(testworld.Hall(4, 1))
		owners := []world.ID{g.Put("dwarf", world.Pt(0, 0)), g.Put("dwarf", world.Pt(1, 0)), g.Put("dwarf", world.Pt(2, 0))}
		targets := []claims.Target{claims.OnEntity(owners[0]), claims.OnDelivery(owners[0]), claims.OnStockpile(world.Pt(3, 0))}
		ledger := claims.NewLedger(g.World, nil)
		for range 300 {
			owner, target := testworld.Pick(dice, owners...), testworld.Pick(dice, targets...)
			if dice.Chance(60) {
				ledger.Add(claims.Claim{Target: target, Owner: owner, Count: dice.Between(1, 20)})
			} else {
				ledger.Release(owner, target)
			}
			var want []claims.Claim
			for _, owned := range ledger.All() {
				want = append(want, owned...)
			}
			want = slices.DeleteFunc(want, func(c claims.Claim) bool { return c.Target != target })
			if got := slices.Collect(ledger.On(target)); !slices.Equal(got, want) {
				t.Fatalf("the claims on %v are %v, not %v", target, got, want)
			}
		}
	})
}
