using System.Globalization;
using System.Text;
using Autodesk.Revit.DB;
using Lintel.Host.Changes;
using Lintel.Studio;
using Newtonsoft.Json.Linq;

namespace Lintel.Host.Tests;

/// <summary>Faults of a real office that no request can stage. The others are in test/contract/faults.test.ts.</summary>
public sealed class FaultTests(DeskCompiler compiler) : IClassFixture<DeskCompiler>, IDisposable
{
    private const string AddLevel = "return Level.Create(document, 10);";
    private const string SetLabel =
        """var table = document.GetElement(new ElementId(2L)); table.LookupParameter("Label").Set("x"); return table;""";

    private readonly Desk desk = new(compiler, TimeSpan.FromHours(1));

    [Fact]
    public async Task Apply_ExpiredBehindADialog_SaysNotStartedAndNeverRunsLate()
    {
        using var hasty = new Desk(compiler, TimeSpan.FromMilliseconds(500));
        hasty.Open("House");
        var rehearsal = await hasty.Rehearse(AddLevel);

        hasty.IsBehindDialog = true;
        var applying = hasty.Apply(rehearsal);
        Assert.Equal("House", Text(await hasty.Ask("host.status"), "document.title"));
        var refusal = await applying;
        hasty.IsBehindDialog = false;

        Assert.Equal((Codes.Busy, "Revit is busy, so the request was not started."), (Text(refusal, "code"), Text(refusal, "message")));
        Assert.Equal("1", Text(await hasty.Ask("model.levels"), "total"));
        Assert.Equal("1", Text(await hasty.Apply(rehearsal), "revision"));
    }

    [Fact]
    public async Task Request_WhoseRaiseRevitDenied_IsRaisedAgain()
    {
        desk.Open("House");
        desk.IsBehindDialog = true;
        var levels = desk.Ask("model.levels");
        desk.IsBehindDialog = false;

        Assert.Equal("1", Text(await levels.WaitAsync(TimeSpan.FromMinutes(1)), "total"));
    }

    [Fact]
    public async Task Dialog_DuringARun_IsCancelledAndReportedButTheUsersOwnIsLeftAlone()
    {
        desk.Open("House");
        var cancelled = new List<bool>();
        desk.Application.FailuresProcessing += (_, _) => cancelled.Add(Dialogs.Intercept($"Question {cancelled.Count}"));

        var rehearsal = await desk.Rehearse(AddLevel);
        var applied = await desk.Apply(rehearsal);
        using var byHand = new Transaction(desk.Window.ActiveDocument, "By hand");
        byHand.Start();
        byHand.Commit();

        Assert.Contains("Question 0", Text(rehearsal, "warnings[0].message"));
        Assert.Contains("Question 1", Text(applied, "warnings[0].message"));
        Assert.Equal([true, true, false], cancelled);
    }

    [Fact]
    public async Task Apply_AfterASwitchOfDocument_ChangesNeitherUntilTheUserSwitchesBack()
    {
        var house = desk.Open("House");
        var rehearsal = await desk.Rehearse(AddLevel);
        var tower = desk.Open("Tower");

        var refusal = await desk.Apply(rehearsal);
        Assert.Equal(Codes.WrongDocument, Text(refusal, "code"));
        Assert.Matches("House.*Tower", Text(refusal, "message"));
        desk.Window.Activate(null);
        Assert.Equal(Codes.NoDocument, Text(await desk.Ask("model.levels", new { document = "any" }), "code"));
        Assert.Equal((false, false), (house.IsModified, tower.IsModified));

        desk.Window.Activate(house);
        await desk.Apply(rehearsal);
        Assert.Equal((true, false), (house.IsModified, tower.IsModified));
    }

    [Fact]
    public async Task Apply_AfterAColleagueTookTheElement_NamesThemAndChangesNothing()
    {
        var house = desk.Open("House");
        var rehearsal = await desk.Rehearse(SetLabel);
        house.Model.Circumstances.Owners![2] = "Zoë";

        Assert.Contains("(id 2) is owned by Zoë", Text(await desk.Apply(rehearsal), "message"));
        Assert.False(house.IsModified);
    }

    [Fact]
    public async Task Rehearse_RevitCommitsWhatAColleagueOwns_GivesNoTicket()
    {
        var house = desk.Open("House");
        desk.Application.DocumentChanged += (_, _) => house.Model.Circumstances.Owners![2] = "Zoë";

        Assert.Equal(Codes.OwnedByOther, Text(await desk.Rehearse(SetLabel), "code"));
    }

    [Fact]
    public async Task Change_UnderADecimalComma_KeepsNumbersAndTypedText()
    {
        CultureInfo.CurrentCulture = CultureInfo.GetCultureInfo("de-DE");
        Assert.Equal("1,5", 1.5.ToString(CultureInfo.CurrentCulture));
        var table = desk.Open("House").GetElement(new ElementId(2L));
        const string script = """
            var table = document.GetElement(new ElementId(2L));
            table.LookupParameter("Reach").Set(reach);
            Field.Of(table.LookupParameter("Label")).Write(table, label);
            """;
        const string parameters = """
            [{"name": "reach", "title": {"en": "R"}, "type": "length", "max": 2.5},
             {"name": "label", "title": {"en": "L"}, "type": "value"}]
            """;

        var rehearsal = await desk.Rehearse(script, parameters, """{"reach": 1.5, "label": "54,2"}""");
        await desk.Apply(rehearsal);
        var refusal = await desk.Rehearse(script, parameters, """{"reach": 2.75, "label": ""}""");

        Assert.Equal("""["54,2",{"value":1.5,"unit":"mm"}]""", Wire.Write(rehearsal.SelectTokens("changes[0].values[*].after")));
        Assert.Equal(1.5, table.LookupParameter("Reach").AsDouble() * 304.8, precision: 9);
        Assert.Equal("54,2", table.LookupParameter("Label").AsString());
        Assert.Contains("at most 2.5 mm, but is 2.75 mm", Text(refusal, "message"));
    }

    [Fact]
    public void Line_WhoseLettersAreSplitAcrossReads_ArrivesWhole()
    {
        const string line = "Nível 1, Straße, 二层, 🚪";
        using var output = new MemoryStream();
        using var lines = new JsonLines(new Trickle(Encoding.UTF8.GetBytes($"{line}\n")), output);

        lines.Serve(Task.FromResult<string?>);

        Assert.Equal($"{line}\n", Encoding.UTF8.GetString(output.ToArray()));
    }

    public void Dispose() => desk.Dispose();

    private static string Text(JToken reply, string path) => (string?)reply.SelectToken(path) ?? $"No {path} in {reply}";

    /// <summary>Gives one byte for each read, as a pipe may.</summary>
    private sealed class Trickle(byte[] bytes) : MemoryStream(bytes)
    {
        public override int Read(byte[] buffer, int offset, int count) => base.Read(buffer, offset, Math.Min(count, 1));
    }
}
