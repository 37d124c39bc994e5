#nullable disable
using System.Collections;

namespace Autodesk.Revit.DB;

public class Category : APIObject
{
    private Category(BuiltInCategory category) => BuiltInCategory = category;

    public BuiltInCategory BuiltInCategory { get; }

    public ElementId Id => new(BuiltInCategory);

    public string Name => CategoryNames.All[BuiltInCategory];

    public CategoryType CategoryType => BuiltInCategory is BuiltInCategory.OST_Views or BuiltInCategory.OST_Sheets ? CategoryType.Internal
        : CategoryNames.OfAnnotation.ContainsKey(BuiltInCategory) ? CategoryType.Annotation
        : CategoryType.Model;

    /// <summary>The stand-in has no subcategories.</summary>
    public Category Parent => null;

    public static Category GetCategory(Document document, BuiltInCategory categoryId) => Of(categoryId);

    public static Category GetCategory(Document document, ElementId categoryId) => Of((BuiltInCategory)Refusal.NotNull(categoryId).Value);

    internal static Category Of(BuiltInCategory category) => CategoryNames.All.ContainsKey(category) ? new(category) : null;
}

public class CategoryNameMap : APIObject, IEnumerable
{
    internal CategoryNameMap() { }

    public int Size => CategoryNames.All.Count;

    public IEnumerator GetEnumerator() => CategoryNames.All.Keys.Select(Category.Of).GetEnumerator();
}

public class Categories : CategoryNameMap
{
    internal Categories() { }

    public Category get_Item(BuiltInCategory categoryId) => Category.Of(categoryId);
}

public class Settings : APIObject
{
    internal Settings() { }

    public Categories Categories => new();
}

public class LabelUtils
{
    private LabelUtils() { }

    public static string GetLabelFor(BuiltInCategory builtInCategory) =>
        Category.Of(builtInCategory)?.Name ?? throw Refusal.Lacks($"name the category {builtInCategory}");

    public static string GetLabelFor(BuiltInParameter builtInParam) =>
        BuiltInDefinitions.Find((long)builtInParam)?.Name ?? throw Refusal.Lacks($"name the parameter {builtInParam}");
}
