using Autodesk.Revit.DB;
using Lintel.Host.Changes;
using Lintel.Host.Files;
using Lintel.Host.Model;
using Lintel.Host.Rpc;
using Lintel.Host.Running;
using Lintel.Host.Skills;
using Lintel.Host.Tools;
using Newtonsoft.Json.Linq;

namespace Lintel.Host.SelfTest;

/// <summary>The scratch project, behind a window of its own, so that the user's selection and view are never reached.</summary>
internal sealed class Bench(Document document, IRevitWindow usersWindow, ToolStore tools, ToolScripts scripts) : IRevitWindow
{
    private static readonly TimeSpan Limit = TimeSpan.FromSeconds(60);

    private readonly OpenDocument open = new(document);

    public Document Document => document;

    public ToolStore Tools => tools;

    public ToolScripts Scripts => scripts;

    public Document? ActiveDocument => document;

    public Appearance? Appearance => null;

    public ICollection<ElementId> Selection { get; set; } = [];

    /// <summary>What is done until it is disposed is taken back, unless it is kept.</summary>
    public Trial Try() => new(open, "Lintel self-test");

    /// <summary>Makes a lasting change, all of it or none.</summary>
    public void Edit(Action work)
    {
        using var trial = Try();
        trial.InTransaction("Sample building", work);
        trial.Keep();
    }

    /// <summary>Runs steps as the pane does, with nothing selected, and then takes back what they applied.</summary>
    /// <returns>The reply as a page would get it, but with all of each result's rows.</returns>
    public JToken Run(IReadOnlyList<Step> steps)
    {
        var (results, request) = (new ResultStore(), new RunRequest(steps, Limit));
        var scratch = Path.Combine(Path.GetTempPath(), $"lintel-{Hashes.NewName()}");
        var runs = new Runs(this, tools, scripts, results, new UserFiles(scratch, scratch));
        Selection = [];
        using var group = new TransactionGroup(document, "Lintel self-test");
        group.Start();
        try
        {
            var writes = steps.Any(step => tools.Find(step.Tool, step.Hash).Effect >= Effect.Write);
            var reply = Wire.AsSent(
                writes ? runs.Rehearse(open, new("Test", request), Rulebook.Empty, default) : runs.Read(open, request, default));
            // Only a page can encode a table.
            if ((string?)reply["ticket"] is { } ticket && runs.FindTicket(ticket).Files.All(file => file.Table is null))
                reply = Wire.AsSent(runs.Apply(open, runs.FindTicket(ticket), Rulebook.Empty, default));
            foreach (var result in reply["results"]!)
            {
                for (var rows = (JArray)result["rows"]!; rows.Count < (int)result["total"]!;)
                    rows.Merge(Wire.AsSent(results.Find((string)result["id"]!).Rows(rows.Count))["items"]!);
            }

            return reply;
        }
        finally
        {
            group.RollBack();
            if (Directory.Exists(scratch)) Directory.Delete(scratch, recursive: true);
        }
    }

    public void Open(View view) { }

    public void Show(ICollection<ElementId> elements)
    {
        // Nobody looks at the scratch project.
    }

    public Task<Picked?> Pick(PickKind kind, CancellationToken cancellation) => throw new NotSupportedException();

    public void Undo() => throw new NotSupportedException();

    public PlanOutline? OutlineOf(Element element) => usersWindow.OutlineOf(element);

    public MadeSolid SolidOf(DirectShape part) => usersWindow.SolidOf(part);
}
