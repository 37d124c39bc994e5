#nullable disable
namespace Autodesk.Revit.DB;

public enum LinkedFileStatus
{
    Invalid = -1,
    Loaded = 0,
    Unloaded = 1,
    Imported = 2,
    NotFound = 3,
    CanBeUpgraded = 4,
    InClosedWorkset = 5,
    LocallyUnloaded = 6,
}

public partial class Instance
{
    public Transform GetTransform()
    {
        var motion = State.Detail<LinkPlace>()?.Motion
            ?? (State.Point is { } point ? new Motion(State.Rotation, point) : throw Refusal.Lacks($"give the transform of {Item.Label}"));
        var turn = motion with { Shift = XYZ.Zero };
        return new(Transform.CreateTranslation(motion.Shift)) { BasisX = turn.Of(XYZ.BasisX), BasisY = turn.Of(XYZ.BasisY) };
    }

    public Transform GetTotalTransform() => GetTransform();
}

public partial class RevitLinkInstance : Instance
{
    internal RevitLinkInstance(Item item) : base(item) { }

    /// <summary>Null for a link that is not loaded.</summary>
    public Document GetLinkDocument() => State.Type.State.Detail<LinkedFile>().Model?.Document;
}

public partial class RevitLinkType : ElementType
{
    internal RevitLinkType(Item item) : base(item) { }

    public bool IsNestedLink => false;

    public static bool IsLoaded(Document document, ElementId typeId) =>
        Refusal.NotNull(document).Model.Find(typeId)?.State.Detail<LinkedFile>()?.Model is not null;

    public LinkedFileStatus GetLinkedFileStatus() => State.Detail<LinkedFile>().Status;
}

public partial class ImportInstance : Instance
{
    internal ImportInstance(Item item) : base(item) { }

    public bool IsLinked => State.Type.State.Detail<LinkedFile>().Path is not null;
}

public partial class CADLinkType : ElementType
{
    internal CADLinkType(Item item) : base(item) { }
}

public partial class ModelPath
{
    internal ModelPath(string text) => Text = text;

    public bool Empty => Text.Length == 0;

    internal string Text { get; }

    internal (Guid Project, Guid Model) Cloud { get; init; }

    public Guid GetProjectGUID() => Cloud.Project;

    public Guid GetModelGUID() => Cloud.Model;
}

public static partial class ModelPathUtils
{
    public static string ConvertModelPathToUserVisiblePath(ModelPath path) => Refusal.NotNull(path).Text;
}

public partial class ExternalFileReference
{
    private readonly LinkedFile file;

    internal ExternalFileReference(LinkedFile file) => this.file = file;

    public ModelPath GetPath() => new(file.Path);

    public LinkedFileStatus GetLinkedFileStatus() => file.Status;
}

public partial class Element
{
    public bool IsExternalFileReference() => State.Detail<LinkedFile>()?.Path is not null;

    public ExternalFileReference GetExternalFileReference() =>
        IsExternalFileReference() ? new(State.Detail<LinkedFile>()) : throw Refusal.Operation($"{Item.Label} stands for no file.");
}
