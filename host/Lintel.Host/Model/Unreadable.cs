using Autodesk.Revit.DB;
using Autodesk.Revit.Exceptions;
using Lintel.Scripting;
using Lintel.ToolLibrary;

namespace Lintel.Host.Model;

/// <summary>
/// One damaged element must not fail a look-up among thousands. What this thread skips is counted until this is disposed.
/// </summary>
internal sealed class Unreadable : IDisposable
{
    [ThreadStatic]
    private static Unreadable? current;

    private readonly Unreadable? outer = current;
    private readonly HashSet<ElementId> skipped = [];
    private string? first;

    public Unreadable() => current = this;

    /// <summary>A sentence for the user, or null if all could be read.</summary>
    public string? Report => first is null ? null : $"Skipped what could not be read of {Wording.Count(skipped.Count, "element")}, {first}";

    /// <summary>True if Revit refused one call and the model is still sound. After a failed regeneration it must not be read.</summary>
    public static bool IsRefusal(Exception error) =>
        error is Autodesk.Revit.Exceptions.ApplicationException and not RegenerationFailedException;

    /// <returns>False if the element could not be read.</returns>
    public static bool Try(Element element, Action read)
    {
        try
        {
            read();
            return true;
        }
        catch (Exception error) when (IsRefusal(error))
        {
            Skip(element, error);
            return false;
        }
    }

    /// <summary>For a loop that runs too often to make a delegate each time, and catches the refusal itself.</summary>
    public static void Skip(Element element, Exception refusal) => current?.Note(element, refusal);

    /// <summary>What is read from each element that can be read.</summary>
    public static List<T> Skipping<TElement, T>(IEnumerable<TElement> elements, Func<TElement, T> read)
        where TElement : Element
    {
        var all = new List<T>();
        foreach (var element in elements)
        {
            try
            {
                all.Add(read(element));
            }
            catch (Exception error) when (IsRefusal(error))
            {
                Skip(element, error);
            }
        }

        return all;
    }

    /// <summary>Empty if it cannot be read.</summary>
    public static string NameOf(Element element)
    {
        try
        {
            return Elements.NameOf(element) ?? "";
        }
        catch (Exception error) when (IsRefusal(error))
        {
            Skip(element, error);
            return "";
        }
    }

    public void Dispose() => current = outer;

    private void Note(Element element, Exception error)
    {
        skipped.Add(element.Id);
        first ??= $"starting with id {element.Id.ToText()}: {error.Message}";
    }
}
