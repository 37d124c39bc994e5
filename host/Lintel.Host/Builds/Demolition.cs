using Autodesk.Revit.DB;
using Lintel.Host.Changes;
using Lintel.Host.Rpc;

namespace Lintel.Host.Builds;

/// <summary>Deletes what steps made, and nothing else but what Revit takes with it.</summary>
internal static class Demolition
{
    /// <param name="trial">The run's group.</param>
    /// <param name="steps">Those that go.</param>
    /// <param name="sparesTypesInUse">Whatever else has been given a type since would be deleted with it.</param>
    public static void Clear(Trial trial, IEnumerable<BuiltStep> steps, bool sparesTypesInUse)
    {
        var (document, going) = (trial.Document, steps.ToList());
        if (!going.Any(step => step.Made.Length > 0)) return;
        trial.InTransaction("Clear", () =>
        {
            Delete(Existing(step => step.Products()).Where(element => element is not ElementType));
            // Sketches and the like have gone with their owners by now, and Revit's own helpers have no category.
            Delete(Existing(step => step.Made).Where(element => element is not (ElementType or Material) && element.Category is not null));
            var types = Existing(step => step.Made).OfType<ElementType>().ToList();
            var used = sparesTypesInUse && types.Count > 0
                ? new FilteredElementCollector(document).WhereElementIsNotElementType().Select(element => element.GetTypeId()).ToHashSet()
                : [];
            Delete(types.Where(type => type.Category is not null && !used.Contains(type.Id)));
        });

        IEnumerable<Element> Existing(Func<BuiltStep, IEnumerable<string>> ids) =>
            going.SelectMany(ids).Select(document.GetElement).OfType<Element>();

        void Delete(IEnumerable<Element> found)
        {
            var elements = found.ToList();
            if (elements.Count == 0) return;
            if (document.ActiveView is { } view && elements.Any(element => element.Id == view.Id || element.Id == view.GenLevel?.Id))
                throw new ProblemException(
                    Codes.Refused,
                    "The open view is part of what this built, or shows one of its levels.",
                    "Open another view, and try again.");
            foreach (var element in elements.Where(element => element.Pinned)) element.Pinned = false;
            document.Delete([.. elements.Select(element => element.Id)]);
        }
    }
}
