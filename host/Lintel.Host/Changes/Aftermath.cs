using Autodesk.Revit.DB;
using Lintel.Host.Rpc;
using Lintel.Scripting;

namespace Lintel.Host.Changes;

/// <summary>How a run left the model, taken while its group is still open.</summary>
internal sealed class Aftermath
{
    private const int MostWarnings = 50;
    private const int MostElementsAWarning = 50;

    private readonly IReadOnlyList<RevitWarning> warnings;

    /// <summary>Shown as warnings but not compared, since Revit asks some things only once.</summary>
    private readonly IReadOnlyList<RevitWarning> dialogs;

    /// <param name="trial">The run's group.</param>
    /// <param name="camera">Takes the snapshots.</param>
    /// <param name="keepsSnapshots">False for an apply, which only compares fingerprints.</param>
    public Aftermath(Trial trial, Camera camera, bool keepsSnapshots)
    {
        (Added, warnings) = (trial.Added, trial.Warnings);
        dialogs = [.. trial.Dialogs.Reports.Select(report => new RevitWarning(report, []))];
        var touched = trial.Touched.OrderBy(id => id.ToNumber()).Select(id => (id, camera.Take(id)));
        Touched = keepsSnapshots ? [.. touched] : [];
        Fingerprint = Changes.Fingerprint.Of(keepsSnapshots ? Touched : touched, Added, warnings.Select(warning => warning.Message));
    }

    public ISet<ElementId> Added { get; }

    /// <summary>In the order of their ids, with no snapshot for what is gone.</summary>
    public IReadOnlyList<(ElementId Id, Snapshot? After)> Touched { get; }

    public string Fingerprint { get; }

    /// <summary>One for each different message.</summary>
    /// <param name="areAddedKept">False after a rehearsal, whose new ids are spent.</param>
    public IReadOnlyList<object> Warnings(bool areAddedKept)
    {
        var all = dialogs.Concat(warnings).GroupBy(warning => warning.Message, warning => warning.Elements).ToList();
        var shown = all.Take(MostWarnings).Select(same => Warning(same.Key, same.SelectMany(ids => ids).Distinct()));
        return all.Count > MostWarnings ? [.. shown, Warning($"{all.Count - MostWarnings} more warnings are not shown.", [])] : [.. shown];

        object Warning(string message, IEnumerable<ElementId> ids) => new
        {
            Message = Problem.Clip(message),
            Elements = ids.Where(id => areAddedKept || !Added.Contains(id)).Take(MostElementsAWarning).Select(id => id.ToText()).ToList(),
        };
    }
}
