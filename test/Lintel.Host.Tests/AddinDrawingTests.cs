using Autodesk.Revit.DB;
using CsCheck;
using Lintel.Host.Model;
using Lintel.Host.Pane;

namespace Lintel.Host.Tests;

/// <summary>What the add-in puts on Revit's buttons and on the plan.</summary>
public sealed class AddinDrawingTests
{
    [Theory]
    [InlineData("Count doors", "Count doors")]
    [InlineData(" Slope\tat 2%\n", "Slope at 2％")]
    [InlineData(" ", "…")]
    [InlineData("Set the fire rating of doors", "Set the fire\nrating of doors")]
    [InlineData("Set the fire rating of all doors on every level", "Set the fire\nrating of all…")]
    [InlineData("把所有选中的门的防火等级设为甲级", "把所有选中的门的防\n火等级设为甲级")]
    [InlineData("🚪🚪🚪🚪🚪🚪🚪🚪🚪🚪", "🚪🚪🚪🚪🚪🚪🚪🚪🚪\n🚪")]
    public void Label_OfATitle_IsOneThatRevitTakes(string title, string label) => Assert.Equal(label, RevitText.Label(title));

    [Fact]
    public void Plain_OfANameWithATag_ReadsTheSameButHasNoTag()
    {
        const string name = "<a href=\"x\">Door</a> < 900";
        Assert.DoesNotMatch("</?a", RevitText.Plain(name));
        Assert.Equal(name, RevitText.Plain(name).Replace("\u2060", ""));
    }

    [Fact]
    public void Outline_WhateverOrderRevitGivesItIn_IsTheSame()
    {
        XYZ[][] slab = [Loop(0, 0, 9, 0, 9, 4, 5, 4, 5, 8, 0, 8), Loop(1, 1, 2, 1, 2, 2, 1, 2), Loop(6, 1, 8, 1, 7, 3)];
        Gen.Select(Gen.Shuffle(slab), Gen.Int[0, 5], Gen.Bool).Sample(
            (loops, start, isReversed) =>
            {
                var turned = loops.Select(loop => loop.Select((_, index) => loop[(index + start) % loop.Length]))
                    .Select(loop => isReversed ? loop.Reverse() : loop)
                    .Select(loop => loop.SelectMany(point => new[] { point, point }));
                Assert.Equal("0,0 9,0 9,4 5,4 5,8 0,8 | 1,1 2,1 2,2 1,2 | 6,1 8,1 7,3", Text(PlanLoops.Outline(turned)));
            },
            seed: "0N0XIzNsQ0O2");
    }

    [Fact]
    public void Band_OfAWall_HasItsThickness() =>
        Assert.Equal("2,0 4,0 4,10 2,10", Text(PlanLoops.Outline([PlanLoops.Band(Loop(3, 0, 3, 10), 2)])));

    [Fact]
    public void Outline_OfARiserOrAnUnplacedRoom_IsLeftToTheFallback()
    {
        Assert.Null(PlanLoops.Outline([PlanLoops.Band([new(1, 1, 0), new(1, 1, 9)], 2)]));
        Assert.Null(PlanLoops.Outline([[]]));
    }

    private static XYZ[] Loop(params double[] numbers) => [.. numbers.Chunk(2).Select(pair => new XYZ(pair[0], pair[1], 0))];

    private static string Text(PlanOutline? outline) =>
        string.Join(" | ", outline!.Loops.Select(loop => string.Join(' ', loop.Select(point => $"{point.X},{point.Y}"))));
}
