using Lintel.Host.Pane;
using Lintel.Host.Ribbon;
using Lintel.Host.SelfTest;

namespace Lintel.Host.Tests;

/// <summary>What the add-in calls, and no request can.</summary>
public sealed class RibbonTests(DeskCompiler compiler) : IClassFixture<DeskCompiler>
{
    [Fact]
    public void Slots_WhenFull_RefuseANewToolUntilOneIsFreed()
    {
        var full = Enumerable.Range(0, RibbonSlots.Count).Aggregate(new RibbonSlots([]), (slots, at) => slots.With($"t{at}", "a", null));
        Assert.Equal(Codes.RibbonFull, Assert.Throws<ProblemException>(() => full.With("more", "a", null)).Problem.Code);
        Assert.Equal(full.Pins[7] with { Hash = "b" }, full.With("t7", "b", null).Pins[7]);
        Assert.Equal("more", full.Without(full.Pins[7].Id).With("more", "a", null).Pins[7].Tool);
    }

    [Fact]
    public async Task Click_OnASlot_AppliesAtOnceAndTellsThePages()
    {
        using var desk = new Desk(compiler, TimeSpan.FromMinutes(1));
        desk.Open("House");
        var clicked = desk.Host.Ribbon.Click(await PinALevel(desk));
        await clicked.Journalled;
        Assert.Equal("Added 1 element: Levels.\nOne Undo takes it back.", clicked.Message);
        Assert.Equal(1, (int)(await desk.Ask("host.status"))["document"]!["revision"]!);
        Assert.Equal(Codes.UnknownPin, desk.Host.Ribbon.Click(null).Problem?.Code);
    }

    [Fact]
    public async Task Click_OnAButtonWhoseSlotWasGivenAway_RunsNothing()
    {
        using var desk = new Desk(compiler, TimeSpan.FromMinutes(1));
        desk.Open("House");
        var shown = await PinALevel(desk);
        desk.Host.Ribbon.Remove(shown.Id);
        Assert.Equal(shown.Slot, (await PinALevel(desk)).Slot);

        Assert.Equal(Codes.UnknownPin, desk.Host.Ribbon.Click(shown).Problem?.Code);
        Assert.Equal(0, desk.Host.ActiveDocument?.Revision);
    }

    [Fact]
    public async Task StoredIn_WithNoHost_GivesThePinsOrNoneButNeverThrows()
    {
        using var desk = new Desk(compiler, TimeSpan.FromMinutes(1));
        Assert.Empty(Stored());
        desk.Open("House");
        Assert.Equal([await PinALevel(desk)], Stored());
        File.WriteAllText(Path.Combine(desk.Folder, "ribbon.json"), "{");
        Assert.Empty(Stored());

        IReadOnlyList<Pin> Stored() => PinnedTools.StoredIn(new(desk.Folder), desk.Folder);
    }

    [Fact]
    public void SelfTest_WithAnExtraCheckThatThrows_FailsItAloneAndReports()
    {
        using var desk = new Desk(compiler, TimeSpan.FromMinutes(1));
        var tested = desk.Host.SelfTest.Run(
        [
            new SelfCheck("Pane", "first", () => throw new InvalidOperationException("No browser")),
            new SelfCheck("Pane", "second", () => Finding.Passed()),
        ]);
        Assert.Equal([CheckOutcome.Failed, CheckOutcome.Passed], tested.Checks.TakeLast(2).Select(check => check.Outcome));
        Assert.Contains("No browser", File.ReadAllText(tested.Report), StringComparison.Ordinal);
    }

    [Theory]
    [InlineData("""{"format": 1, "version": "3.1.4"}""", "Lintel:  3.1.4, commit ")]
    [InlineData("{", "Lintel:  bundle.json could not be read")]
    public void Report_InABundle_NamesItsVersion(string bundle, string expected)
    {
        using var desk = new Desk(compiler, TimeSpan.FromMinutes(1));
        var tools = Directory.CreateDirectory(Path.Combine(desk.Folder, "tools")).FullName;
        File.WriteAllText(Path.Combine(desk.Folder, "bundle.json"), bundle);
        var report = Report.Text([], new("revit", desk.Folder, tools, _ => { }), desk.Application, TimeSpan.Zero);
        Assert.Contains(expected, report, StringComparison.Ordinal);
    }

    [Fact]
    public void SelfTest_AfterEscape_MakesNoFurtherCheck()
    {
        using var desk = new Desk(compiler, TimeSpan.FromMinutes(1));
        var made = 0;
        using var escape = new EscapeKey(() => made > 0, Timeout.InfiniteTimeSpan);
        var check = new SelfCheck("Pane", "during which Esc is pressed", () =>
        {
            made++;
            escape.Look();
            return Finding.Passed();
        });
        Assert.Throws<OperationCanceledException>(() => desk.Host.SelfTest.Run([check, check], escape.Pressed));
        Assert.Equal(1, made);
    }

    [Theory]
    [InlineData("""["Türen", 39]""", true)]
    [InlineData("""["Türen", 38]""", false)]
    public void Expectations_InAnotherLanguage_ForgiveOnlyWording(string cells, bool isForgiven)
    {
        var test = Wire.Parse("""{"steps": [{"tool": "t", "expect": {"rows": [["Doors", 39]]}}]}""");
        var reply = Wire.Parse($$"""{"results": [{"columns": [], "rows": [{"cells": {{cells}} }]}]}""");
        Assert.NotEmpty(new Expectations(isWordingCompared: true).OfReply(test, reply));
        Assert.Equal(isForgiven, !new Expectations(isWordingCompared: false).OfReply(test, reply).Any());
    }

    private static async Task<Pin> PinALevel(Desk desk)
    {
        await desk.Rehearse("return Level.Create(document, 10);");
        await desk.Ask("ribbon.pin", new { tool = "tool", hash = (await desk.Ask("tools.list"))["items"]![0]!["hash"] });
        return Assert.Single(desk.Host.Ribbon.Pins);
    }
}
