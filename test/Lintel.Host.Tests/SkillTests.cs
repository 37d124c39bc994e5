using CsCheck;
using Lintel.Host.Data;
using Lintel.Host.Skills;
using Lintel.Host.Skills.Checks;

namespace Lintel.Host.Tests;

public class SkillTests
{
    private const string Seed = "0000Lintel01";
    private const double Reach = 18_000;
    private const double Farthest = 54_000;

    private static readonly Gen<int[]> Lines = Gen.Int[20, 120].Array[1, 5].Select(bays => bays.Select(bay => bay * 100).ToArray());

    [Fact]
    public void Among_AnyRectangularGridTurnedAnyWay_GivesItsBaysAndNoDiagonal() => Gen.Select(Lines, Lines, Gen.Double[0, 360]).Sample(
        (across, up, turn) =>
        {
            var spots = Grid(across, up).ConvertAll(spot => spot.Turned(turn) + new Spot(4e8, -7e8));
            var expected = across.SelectMany(bay => Enumerable.Repeat(bay, up.Length + 1))
                .Concat(up.SelectMany(bay => Enumerable.Repeat(bay, across.Length + 1)));
            Assert.Equal(expected.Order(), Lengths(spots).Order());
        },
        seed: Seed,
        threads: 1);

    [Theory]
    [InlineData(0)]
    [InlineData(2000)]
    public void Among_ARowBesideAFrame_GivesItsOwnBays(int start)
    {
        var row = Enumerable.Range(0, 4).Select(at => new Spot(start + (at * 10_000), 17_000));
        var lengths = Lengths([.. Grid([6000, 6000, 6000, 6000, 6000], [6000, 6000]), .. row]);
        Assert.Equal([10_000, 10_000, 10_000], lengths.Where(length => length > 8000));
    }

    [Fact]
    public void Among_ColumnsSetOutRoughly_GivesNoBayMuchLongerThanTheGrid() => Gen.Double[-400, 400].Array[50].Sample(
        errors =>
        {
            var spots = Grid([7000, 7000, 7000, 7000], [6000, 6000, 6000, 6000])
                .Select((spot, at) => spot + new Spot(errors[2 * at], errors[(2 * at) + 1])).ToList();
            Assert.InRange(Lengths(spots).Max(), 0, 7900);
        },
        seed: Seed,
        threads: 1);

    [Fact]
    public void Among_AMissingColumn_GivesTheGapsAlongBothAxes()
    {
        var spots = Grid([6000, 6000], [7000, 7000]);
        spots.Remove(new(6000, 7000));
        Assert.Equal([12_000, 14_000], Lengths(spots).Where(length => length > 7000).Order());
    }

    [Fact]
    public void Among_ARadialGrid_GivesItsChordsAndSpokes()
    {
        var spots = Enumerable.Range(0, 48).Select(at => new Spot(at < 24 ? 20_000 : 27_000, 0).Turned(at * 15)).ToList();
        Assert.Equal([5221, 7000, 7048], Lengths(spots).Distinct().Order());
    }

    [Fact]
    public void Among_AnLShape_GivesNothingAcrossItsYard()
    {
        var spots = Grid([6000, 6000, 6000], [6000, 6000, 6000]).FindAll(spot => spot.X <= 6000 || spot.Y <= 6000);
        Assert.Equal([6000], Lengths(spots).Distinct());
    }

    [Fact]
    public void Among_AWideGap_IsABayBetweenRowsAndNoneBetweenFrames()
    {
        Assert.Equal(24_000, Lengths(Grid([6000, 6000], [24_000])).Max());
        Assert.Equal(6000, Lengths(Grid([6000, 6000], [6000, 24_000, 6000])).Max());
    }

    [Fact]
    public void Nearest_AmongManyPoints_LooksAtFewAndFindsTheRightOne()
    {
        var spots = Grid([.. Enumerable.Repeat(6000, 99)], [.. Enumerable.Repeat(6000, 99)]);
        var (tree, looked, from) = (new PointTree(spots), 0, new Spot(302_000, 299_000));
        Assert.Equal(new Spot(300_000, 300_000), spots[tree.Nearest(from, 1e9, _ => ++looked > 0)]);
        Assert.InRange(looked, 1, 50);
        Assert.Equal(-1, tree.Toward(new(0, 0), new(-1, 0), 45, 1e9));
    }

    [Fact]
    public void Take_AFolderThatHangs_GivesItAsLastReadAndStartsNoSecondReading()
    {
        var empty = new SkillFolder("far", SkillOrigin.Team, []);
        using var network = new SemaphoreSlim(0);
        var readings = 0;
        var folder = new FarFolder<SkillFolder>(empty, Read, () => { });
        folder.Begin();
        Assert.NotNull(folder.Take(TimeSpan.Zero).Fault);
        network.Release();
        Assert.Single(folder.Take(TimeSpan.FromMinutes(1)).Skills);

        for (var rehearsal = 0; rehearsal < 5; rehearsal++)
        {
            folder.Begin();
            Assert.Equal((1, null), (folder.Take(TimeSpan.Zero).Skills.Count, folder.Take(TimeSpan.Zero).Fault));
        }

        network.Release();
        folder.Take(TimeSpan.FromMinutes(1));
        Assert.Equal(2, readings);

        SkillFolder Read()
        {
            network.Wait();
            readings++;
            return empty with { Skills = [new SkillFile("rule", "far/rule/SKILL.md", "# Rule")] };
        }
    }

    private static List<Spot> Grid(int[] across, int[] up) =>
        [.. Sums(across).SelectMany(x => Sums(up).Select(y => new Spot(x, y)))];

    private static IEnumerable<int> Sums(int[] bays) => Enumerable.Range(0, bays.Length + 1).Select(count => bays.Take(count).Sum());

    private static IEnumerable<int> Lengths(List<Spot> spots) =>
        Bays.Among(spots, Reach, Farthest).Select(bay => (int)Math.Round((spots[bay.One] - spots[bay.Other]).Length));
}
