using Autodesk.Revit.DB;
using Lintel.Host.Model;
using Lintel.Host.Running;

namespace Lintel.Scripting;

/// <summary>A script's <c>context</c>: what it may know and do beyond the document.</summary>
public sealed partial class ScriptContext
{
    private readonly Document document;
    private readonly PendingView view;
    private readonly bool maySelect;
    private readonly ToolCaller call;
    private readonly List<string> notes = [];

    internal ScriptContext(Document document, PendingView view, bool maySelect, ToolCaller call) =>
        (this.document, this.view, this.maySelect, this.call) = (document, view, maySelect, call);

    internal delegate Answer ToolCaller(string tool, (string Name, object? Value)[] arguments);

    public IReadOnlyList<Element> Selection => [.. view.Selection.Select(document.GetElement).OfType<Element>()];

    /// <summary>The unit in which the project shows lengths: <c>mm</c>, <c>cm</c>, <c>m</c>, <c>ft</c> or <c>in</c>.</summary>
    public string LengthUnit => LengthUnits.Of(document);

    /// <summary>Revit's language, such as <c>English_USA</c>.</summary>
    public string Language => document.Application.Language.ToString();

    internal IReadOnlyList<string> Notes => notes;

    /// <summary>Replaces the selection. Only a tool whose effect is <c>ui</c> may.</summary>
    public void Select(IEnumerable<Element> elements) => view.Select(IdsForWindow(elements));

    /// <summary>Zooms to the elements. Only a tool whose effect is <c>ui</c> may.</summary>
    public void Show(IEnumerable<Element> elements) => view.Show(IdsForWindow(elements));

    /// <summary>Adds a line under the result, whatever the script returns.</summary>
    public void Note(string text) => notes.Add(text);

    /// <summary>
    /// Runs one of this tool's parts, or else the current version of another tool, which may do no more than this one.
    /// Each value is what that tool's script would see (elements, a level, feet), and is checked as a user's would be.
    /// </summary>
    public Answer Call(string tool, params (string Name, object? Value)[] arguments) => call(tool, arguments);

    internal bool MaySelect => maySelect;

    private List<ElementId> IdsForWindow(IEnumerable<Element> elements) => maySelect
        ? [.. elements.Select(element => element.Id).Distinct()]
        : throw new ToolException("This tool tried to change the selection or the view.", "Declare its effect as ui.");
}
