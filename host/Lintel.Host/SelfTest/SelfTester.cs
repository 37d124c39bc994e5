using System.Diagnostics;
using Autodesk.Revit.ApplicationServices;
using Lintel.Host.Data;
using Lintel.Host.Rpc;
using Lintel.Host.Tools;

namespace Lintel.Host.SelfTest;

internal sealed record CheckResult(string Group, string Name, CheckOutcome Outcome, string Detail);

/// <summary>As web/src/bridge/self-test.ts describes it. <c>Report</c> is the path of the file.</summary>
internal sealed record SelfTested(int Passed, int Failed, IReadOnlyList<CheckResult> Checks, string Report);

/// <summary>Tries Lintel in a scratch project, where Lintel's own tests cannot go: in this Revit, on this machine.</summary>
internal sealed class SelfTester(HostOptions options, Application application, IRevitWindow window, ToolScripts scripts)
{
    private const string Group = "Scratch project";

    private readonly DataFolder reports = new(Path.Combine(options.DataFolder, "self-test"));

    public void AddTo(RpcServer server, RequestKeys keys, RevitQueue queue) => server.Add("selftest.run", request =>
        keys.Once("selftest.run", request, cancellation => queue.Run<object>(() => Run([], cancellation), cancellation)));

    /// <summary>Needs Revit's thread. It throws only if it is cancelled or the report cannot be written.</summary>
    public SelfTested Run(IEnumerable<ISelfCheck> extra, CancellationToken cancellation = default)
    {
        var (clock, results) = (Stopwatch.StartNew(), new List<CheckResult>());
        if (options.ScratchProjects is { } projects) InScratchProject(projects, Perform);
        else Perform(new SelfCheck(Group, "is made", () => Finding.Failed("This host cannot make one.")));
        foreach (var check in InstallationChecks.All(options.ScratchProjects).Concat(extra)) Perform(check);
        cancellation.ThrowIfCancellationRequested();

        var path = Path.Combine(reports.Root, FormattableString.Invariant($"{DateTime.UtcNow:yyyyMMdd-HHmmss-fff}.txt"));
        DataFolder.WriteWhole(path, Report.Text(results, options, application, clock.Elapsed));
        return new SelfTested(Count(CheckOutcome.Passed), Count(CheckOutcome.Failed), results, path);

        int Count(CheckOutcome outcome) => results.Count(result => result.Outcome == outcome);

        bool Perform(ISelfCheck check)
        {
            // The scratch project is closed even after a cancel.
            if (cancellation.IsCancellationRequested && check.Group != Group) return false;
            var finding = FindingOf(check);
            results.Add(new CheckResult(check.Group, check.Name, finding.Outcome, Problem.Clip(finding.Detail)));
            return finding.Outcome != CheckOutcome.Failed;
        }
    }

    private static SelfCheck Step(string name, Func<string> work) => new(Group, name, () => Finding.Passed(work()));

    private void InScratchProject(IScratchProjects projects, Func<ISelfCheck, bool> perform)
    {
        Autodesk.Revit.DB.Document? document = null;
        if (!perform(Step("is made", () => (document = projects.Create()).Title))) return;
        try
        {
            // The reports' folder has no tools, so none of the user's stands in for a built-in one.
            var tools = new ToolStore(options.ToolsFolder, reports);
            var bench = new Bench(document!, window, tools, scripts);
            var builder = new SampleBuilder(bench);
            if (!perform(Step("takes the sample building", () => builder.Build(SampleBuilding.In(options.ToolsFolder))))) return;
            foreach (var check in ToolCase.AllIn(options.ToolsFolder, bench, builder).Concat(new RevitChecks(bench).All())) perform(check);
        }
        finally
        {
            perform(new SelfCheck(Group, "is closed", () =>
            {
                projects.Close(document!);
                return document!.IsValidObject ? Finding.Failed("It is still open.") : Finding.Passed();
            }));
        }
    }

    private Finding FindingOf(ISelfCheck check)
    {
        try
        {
            return check.Run();
        }
        catch (Exception error)
        {
            options.Log($"The self-test's \"{check.Group}: {check.Name}\" threw {error}");
            return Finding.Failed(Problem.Of(error).Message);
        }
    }
}
