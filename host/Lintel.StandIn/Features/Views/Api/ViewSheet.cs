#nullable disable
using static Autodesk.Revit.DB.BuiltInParameter;

namespace Autodesk.Revit.DB;

public partial class ViewSheet : View
{
    internal ViewSheet(Item item) : base(item) { }

    public string SheetNumber
    {
        get => Sheets.NumberOf(Item);
        set => Sheets.Renumber(Item, value);
    }

    public bool IsPlaceholder => Sheets.StateOf(Item).IsPlaceholder;

    public static ViewSheet Create(Document document, ElementId titleBlockTypeId)
    {
        var model = Model.ToEdit(document);
        if (document.IsFamilyDocument && !model.IsLoading) throw Refusal.Argument("The document is not a project.", nameof(document));
        var type = Sheets.TitleBlockType(model, titleBlockTypeId);
        var sheet = Sheets.Add(model, isPlaceholder: false);
        Sheets.AddTitleBlock(sheet, type);
        return (ViewSheet)sheet.Wrap();
    }

    public static ViewSheet CreatePlaceholder(Document aDoc) => (ViewSheet)Sheets.Add(Model.ToEdit(aDoc), isPlaceholder: true).Wrap();

    public ICollection<ElementId> GetAllViewports() => ElementId.Of(Sheets.ViewportsOn(Item));

    public ISet<ElementId> GetAllPlacedViews() =>
        ElementId.Of(Sheets.ViewportsOn(Item).Select(port => Sheets.PortOf(port).View)).ToHashSet();

    public void DeleteViewport(Viewport viewport) => Document.Delete(Refusal.NotNull(viewport).Id);

    public IList<ElementId> GetAllRevisionIds() => ElementId.Of(Sheets.RevisionsOn(Item));

    public ICollection<ElementId> GetAdditionalRevisionIds() =>
        ElementId.Of(Sheets.RevisionsOn(Item).Intersect(Sheets.StateOf(Item).Revisions));

    public void SetAdditionalRevisionIds(ICollection<ElementId> projectRevisionIds)
    {
        Item[] revisions =
            [.. Refusal.NotNull(projectRevisionIds).Select(id => Item.Model.Require<Revision>(id, nameof(projectRevisionIds)))];
        Item.Change(state => state.WithDetail(Sheets.StateOf(Item) with { Revisions = revisions }));
    }

    public ElementId GetCurrentRevision() => ElementId.Of(Sheets.RevisionsOn(Item).LastOrDefault());

    public string GetRevisionNumberOnSheet(ElementId revisionId) =>
        GetAllRevisionIds().Contains(revisionId) ? Revisions.NumberOf(Item.Model.Find(revisionId)) : null;
}

public partial class Viewport : Element
{
    internal Viewport(Item item) : base(item) { }

    public ElementId SheetId => OwnerViewId;

    public ElementId ViewId => ElementId.Of(Sheets.PortOf(Item).View);

    public ViewportRotation Rotation
    {
        get => Sheets.PortOf(Item).Rotation;
        set => Item.Change(state => state.WithDetail(Sheets.PortOf(Item) with { Rotation = value }));
    }

    public static bool CanAddViewToSheet(Document document, ElementId viewSheetId, ElementId viewId) =>
        Sheets.Takes(Refusal.NotNull(document).Model.Find(viewSheetId), document.Model.Find(viewId));

    public static Viewport Create(Document document, ElementId viewSheetId, ElementId viewId, XYZ point)
    {
        var model = Model.ToEdit(document);
        var sheet = model.Require<ViewSheet>(viewSheetId, nameof(viewSheetId));
        if (!CanAddViewToSheet(document, viewSheetId, viewId))
        {
            throw Refusal.Argument("The view cannot be added to the sheet.", nameof(viewId));
        }
        return (Viewport)Sheets.AddViewport(sheet, model.Find(viewId), Refusal.NotNull(point)).Wrap();
    }

    public XYZ GetBoxCenter() => Sheets.PortOf(Item).Centre;

    public void SetBoxCenter(XYZ newCenterPoint) =>
        Item.Change(state => state.WithDetail(Sheets.PortOf(Item) with { Centre = Refusal.NotNull(newCenterPoint).AtHeight(0) }));

    public Outline GetBoxOutline() => Flat(Sheets.BoxOf(Item));

    public Outline GetLabelOutline() => Flat(Sheets.LabelOf(Item));

    private static Outline Flat(PlanBox box) => new(new(box.West, box.South, 0), new(box.East, box.North, 0));
}

/// <summary>Revisions are numbered per project, from 1.</summary>
public partial class Revision : Element
{
    internal Revision(Item item) : base(item) { }

    public int SequenceNumber => Revisions.SequenceOf(Item);

    public string RevisionNumber => Revisions.NumberOf(Item);

    public string Description
    {
        get => Text(PROJECT_REVISION_REVISION_DESCRIPTION);
        set => Revisions.Write(Item, PROJECT_REVISION_REVISION_DESCRIPTION, value);
    }

    public string RevisionDate
    {
        get => Text(PROJECT_REVISION_REVISION_DATE);
        set => Revisions.Write(Item, PROJECT_REVISION_REVISION_DATE, value);
    }

    public string IssuedBy
    {
        get => Text(PROJECT_REVISION_REVISION_ISSUED_BY);
        set => Revisions.Write(Item, PROJECT_REVISION_REVISION_ISSUED_BY, value);
    }

    public string IssuedTo
    {
        get => Text(PROJECT_REVISION_REVISION_ISSUED_TO);
        set => Revisions.Write(Item, PROJECT_REVISION_REVISION_ISSUED_TO, value);
    }

    public bool Issued
    {
        get => Revisions.IsIssued(Item);
        set => Item.Change(state => state.With(PROJECT_REVISION_REVISION_ISSUED, value ? 1 : 0));
    }

    public static Revision Create(Document document) => (Revision)Revisions.Add(Model.ToEdit(document)).Wrap();

    public static IList<ElementId> GetAllRevisionIds(Document document) => ElementId.Of(Revisions.In(Refusal.NotNull(document).Model));

    private string Text(BuiltInParameter parameter) => State.Value(parameter) as string ?? "";
}
