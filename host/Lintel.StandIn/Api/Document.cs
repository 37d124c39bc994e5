#nullable disable
using System.Globalization;
using Autodesk.Revit.ApplicationServices;
using Autodesk.Revit.DB.Architecture;

namespace Autodesk.Revit.DB;

public partial class Document
{
    private readonly Model model;

    internal Document(Model model) => this.model = model;

    public bool IsValidObject => model.IsOpen;

    public Application Application => Model.Application;

    public string Title => Model.Circumstances.File?.Title ?? Model.Title;

    /// <summary>Empty for a project that was never saved.</summary>
    public string PathName => Model.Circumstances.File?.Path ?? "";

    public bool IsModelInCloud => Model.Circumstances.File?.Cloud is not null;

    public bool IsDetached => false;

    public bool IsFamilyDocument => Model.Circumstances.IsFamily;

    public bool IsLinked => Model.Circumstances.IsLinked;

    public bool IsWorkshared => Model.Circumstances.Owners is not null || Model.Circumstances.File?.Central is not null;

    public bool IsReadOnly => Model.History.IsFrozen || Model.Circumstances.IsReadOnly;

    public bool IsReadOnlyFile => Model.Circumstances.IsReadOnlyFile;

    public bool IsModifiable => Model.History is { Transaction: not null, IsFrozen: false };

    public bool IsModified => Model.History.IsModified;

    public View ActiveView => Model.ActiveView is { Exists: true } view ? (View)view.Wrap() : null;

    public Creation.Document Create => IsFamilyDocument ? throw Refusal.Operation("A family has no such factory.") : new(this);

    public Settings Settings => new(Model);

    internal Model Model => model.IsOpen ? model : throw Refusal.InvalidObject();

    public ModelPath GetCloudModelPath() => Model.Circumstances.File?.Cloud is { } cloud
        ? new(PathName) { Cloud = cloud }
        : throw Refusal.Operation("It is not a cloud model.");

    public ModelPath GetWorksharingCentralModelPath() =>
        IsWorkshared ? new(Model.Circumstances.File?.Central ?? "") : throw Refusal.Operation("It is not a workshared document.");

    public Units GetUnits() => Model.Units;

    public Element GetElement(ElementId id) => Model.Find(id)?.Wrap();

    public Element GetElement(string uniqueId) =>
        long.TryParse(Refusal.NotNull(uniqueId).Split('-')[^1], NumberStyles.AllowHexSpecifier, CultureInfo.InvariantCulture, out var id)
        && GetElement(new ElementId(id)) is { } element && element.UniqueId == uniqueId
            ? element
            : null;

    public Room GetRoomAtPoint(XYZ point) =>
        (Room)Model.Items.Of(BuiltInCategory.OST_Rooms).FirstOrDefault(room => Rooms.Holds(room, Refusal.NotNull(point)))?.Wrap();

    public IList<FailureMessage> GetWarnings() => Checks.Standing(Model);

    public ICollection<ElementId> Delete(ElementId elementId) => Delete([elementId]);

    public ICollection<ElementId> Delete(ICollection<ElementId> elementIds) => ElementId.Of(
        Deleting.Delete(Model.ToEdit(this), [.. Refusal.NotNull(elementIds).Select(id => Model.Require(id, nameof(elementIds)))]));

    /// <summary>Only rooms wait for this, or for the commit. All other derived values are always current.</summary>
    public void Regenerate()
    {
        if (!IsModifiable) throw Refusal.Operation("The document can be regenerated only inside a transaction.");
        RoomBounds.Regenerate(Model);
    }
}
