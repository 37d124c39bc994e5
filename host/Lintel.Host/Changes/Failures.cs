using Autodesk.Revit.DB;
using Lintel.Host.Rpc;
using Lintel.Scripting;

namespace Lintel.Host.Changes;

internal sealed record RevitWarning(string Message, IReadOnlyList<ElementId> Elements);

/// <summary>Takes the place of Revit's dialog: warnings are noted and dismissed, and an error rolls the transaction back.</summary>
internal sealed class Failures : IFailuresPreprocessor
{
    private readonly List<RevitWarning> warnings = [];
    private readonly List<string> errors = [];

    public IReadOnlyList<RevitWarning> Warnings => warnings;

    public FailureProcessingResult PreprocessFailures(FailuresAccessor failuresAccessor)
    {
        foreach (var failure in failuresAccessor.GetFailureMessages())
        {
            var (text, elements) = (failure.GetDescriptionText(), failure.GetFailingElementIds().ToList());
            if (failure.GetSeverity() == FailureSeverity.Warning)
            {
                warnings.Add(new RevitWarning(text, elements));
                failuresAccessor.DeleteWarning(failure);
            }
            else
            {
                var first = elements.Select(id => failuresAccessor.GetDocument().GetElement(id))
                    .FirstOrDefault(element => element is not null);
                errors.Add(first is null ? text : $"{text} [{ParameterWriter.Label(first)}]");
            }
        }

        if (errors.Count == 0) return FailureProcessingResult.Continue;
        failuresAccessor.SetFailureHandlingOptions(failuresAccessor.GetFailureHandlingOptions().SetClearAfterRollback(true));
        return FailureProcessingResult.ProceedWithRollBack;
    }

    public void ThrowOnError()
    {
        if (errors.Count == 0) return;
        var causes = string.Join(" ", errors.Distinct().Take(5));
        throw new ProblemException(Codes.RevitFailure, $"Revit refused the change: {causes}", "Nothing was changed. Try other values.");
    }
}
