using Autodesk.Revit.ApplicationServices;

namespace Lintel.StandIn;

/// <summary>What Revit's own window does and its API cannot. It is internal, so no script can come to rely on it.</summary>
internal static partial class StandInRevit
{
    public static Application NewApplication() => new();

    /// <exception cref="InvalidDataException">The text is not a building. The message names the cause.</exception>
    public static Document Open(Application application, string buildingJson) => BuildingLoader.Load(application, buildingJson).Document;

    /// <summary>Revit is started in one language. The stand-in takes that of the building that its user opens.</summary>
    public static void SpeakAs(Document document) => document.Model.Application.Language = document.Model.Circumstances.Language;

    public static void Close(Document document) => document.Model.IsOpen = false;

    public static void SaveAs(Document document, StandInFile? file) => document.Model.Circumstances.File = file;

    public static string? UndoName(Document document) => document.Model.History.UndoName;

    public static string? RedoName(Document document) => document.Model.History.RedoName;

    /// <summary>Does nothing if there is nothing to undo.</summary>
    public static void Undo(Document document) => document.Model.History.Undo();

    /// <summary>Does nothing if there is nothing to redo.</summary>
    public static void Redo(Document document) => document.Model.History.Redo();

    /// <summary>Null for what has no shape in plan, such as a level or a type.</summary>
    public static StandInOutline? OutlineOf(Element element) => Shapes.OutlineOf(element.Item);

    /// <summary>How a direct shape's solid was made, for the page to work out.</summary>
    public static Construction? ConstructionOf(Element element) => element.State.Detail<Construction>();
}
