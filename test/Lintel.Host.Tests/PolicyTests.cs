using Lintel.Host.Changes;
using Lintel.Host.Data;
using Lintel.Host.Policy;
using Lintel.Host.Tools;
using Lintel.Studio;

namespace Lintel.Host.Tests;

public sealed class PolicyTests(DeskCompiler shared) : IClassFixture<DeskCompiler>
{
    [Fact]
    public void Now_TriedFileBesideTheMachines_LoosensNothing()
    {
        var machine = Written("""
            {"format": 1, "readOnly": true, "llmEndpoints": ["http://a/v1", "http://b/v1"], "importDocuments": false,
             "confirm": {"deletingOver": 5}, "groups": {"BIM": {"importDocuments": true}}}
            """);
        var tried = Written("""
            {"format": 1, "readOnly": false, "mcp": false, "llmEndpoints": ["http://B:80/v1/", "http://c/v1"],
             "documentFolders": ["C:\\Mine"], "confirm": {"deletingOver": 500}}
            """);
        var tools = new ToolStore(shared.Folder, new DataFolder(shared.Folder));
        using var policy = new OfficePolicy([new(machine, _ => false), new(tried, _ => true)], tools, _ => { });
        var rules = policy.Now();

        Assert.Null(rules.Fault);
        Assert.False(rules.AllowsChanges || rules.AllowsImports);
        Assert.NotNull(rules.McpRefusal);
        Assert.Equal(["http://b/v1"], rules.LlmEndpoints!.Select(endpoint => endpoint.Address));
        Assert.Empty(rules.DocumentFolders);
        Assert.Equal(5, rules.Confirm.DeletingOver);
    }

    [Fact]
    public void Ask_NobodyAnswersInStudio_IsNo() =>
        Assert.False(new StudioConfirmer(TimeSpan.Zero).Ask(Question.OfUndo("Tower", Caller.Pane), default));

    [Fact]
    public async Task Apply_NeedsAConfirmation_AsksOutsideTheChangeWhereNoDialogIsCancelled()
    {
        var confirmer = new Confirmer();
        var policy = new PolicyFile(Written("""{"format": 1, "confirm": {"deletingOver": 0}}"""), _ => false);
        using var desk = new Desk(shared, TimeSpan.FromSeconds(30), usual => usual with { TriedPolicy = policy, Confirmer = confirmer });
        var document = desk.Open("Tower");
        var table = new Autodesk.Revit.DB.ElementId(2L);
        confirmer.Answer = () => !document.IsModifiable && document.GetElement(table) is not null && !Dialogs.Intercept("Confirm?");

        var applied = await desk.Apply(await desk.Rehearse("document.Delete(new ElementId(2L)); return null;"));

        Assert.True((bool?)applied["confirmed"], applied.ToString());
        Assert.Null(document.GetElement(table));
    }

    private string Written(string text)
    {
        var path = Path.Combine(shared.Folder, Hashes.NewName());
        File.WriteAllText(path, text);
        return path;
    }

    private sealed class Confirmer : IConfirmer
    {
        public Func<bool> Answer { get; set; } = () => false;

        public bool Ask(Question question, CancellationToken cancellation) => Answer();
    }
}
