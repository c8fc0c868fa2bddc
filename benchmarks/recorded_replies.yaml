# Written by a large language model, from the prompts alone. Recorded, not run.
- turns:
  - 'Request: Morning! We had a bit of an argument at group meeting about whether the IR band at 1750 in Marta''s matrix experiment could just be formaldehyde. Before she repeats the whole deposition, could you compute the IR spectrum of formaldehyde with BLYP so we have something to lay over hers?'
  reply: |-
    method(functional="BLYP")
    report(ir_spectrum(molecule("formaldehyde")))
- turns:
  - 'Request: I''m rewriting the second-year problem sheet, and the old one quotes a number for the Haber process that nobody can trace. Would you work out the Gibbs energy of N2 + 3 H2 -> 2 NH3 at 700 K and 150 bar? The students only ever see kJ/mol, so that unit please.'
  reply: report(reaction_gibbs_energy(["N2", "H2"], ["NH3"], temperature=700, pressure=150), unit="kJ/mol")
- turns:
  - 'Request: Referee 2 is back and, as usual, unhappy. He doesn''t mind the experiments, but says we never showed how tightly the two waters hold on to each other. The geometry is in "my dimer.xyz". Leave the coordinates as they are and get me the binding energy with D3 dispersion, in kcal/mol, and I''ll deal with the rest of his letter.'
  reply: |-
    method(dispersion="d3")
    report(binding_energy(structure("my dimer.xyz")), unit="kcal/mol")
- turns:
  - 'Request: Our photoelectron spectrometer is finally running again after three months of leaks, and we plan to calibrate with a few easy heterocycles. It would help to know roughly where to look, so please do the vertical ionisation energies of furan, pyrrole and thiophene. PBE0 is what we used in the last paper, so stick with it.'
  reply: |-
    method(functional="PBE0")
    report(ionisation_energy(molecule(["furan", "pyrrole", "thiophene"])))
- turns:
  - 'Request: So I told the undergrads yesterday that ammonia flips like an umbrella in a storm, and of course one of them asked how big a storm it takes. I had no idea. Can you calculate the inversion barrier of NH3 and give it in wavenumbers? No hurry, the next lecture is on Thursday.'
  reply: report(inversion_barrier(molecule("NH3")), unit="cm-1")
- turns:
  - 'Request: I''ve been fitting torsion terms all week and no longer trust anything the force field tells me. As a sanity check, take hydrogen peroxide, set the H-O-O-H dihedral to 0, 60, 120 and 180 degrees, and give me the energy at each one. Keep everything else rigid, since that''s how I did the MM side.'
  reply: report(energy(set_dihedral(molecule("hydrogen peroxide"), [0, 60, 120, 180], elements="H-O-O-H")))
- turns:
  - 'Request: The combustion people down the corridor are building a mechanism for methanol and keep borrowing numbers from a 1980s table. I promised them an independent value, perhaps unwisely. What do we get for the C-O bond dissociation enthalpy of methanol at 298.15 K, in kJ/mol?'
  reply: report(bond_dissociation_enthalpy(molecule("methanol"), elements="C-O", temperature=298.15), unit="kJ/mol")
- turns:
  - 'Request: For the cover art the editor wants something more colourful than another energy diagram. I thought the lowest empty orbital of pyridine might look nice. If you can write that out as a cube file, I''ll do the rendering in VMD myself over the weekend.'
  reply: report(orbital_cube(molecule("pyridine"), orbital="LUMO"))
- turns:
  - 'Request: Having come from Gaussian, I still have no feel for this wavelet grid business, and I''d rather not burn the allocation finding out. Please step hgrid through 0.5, 0.45, 0.4, 0.35 and 0.3 for carbon monoxide and tell me where the total energy has converged to within 1 mHa.'
  reply: report(converge(energy(molecule("carbon monoxide"), hgrid=[0.5, 0.45, 0.4, 0.35, 0.3]), tolerance="1 mHa"))
- turns:
  - 'Request: We see more lines in the microwave spectrum of 1-propanol than one structure can explain, which is hardly a surprise with such a floppy thing. Could you rank its four lowest conformers and give their Boltzmann populations at 200 K? That''s about where we think the cell was sitting.'
  reply: report(conformer_ranking(molecule("1-propanol"), count=4, temperature=200))
- turns:
  - 'Request: An astrochemist friend was visiting last week and wondered why HNC survives in cold clouds at all when HCN is so much more stable. I waved my hands and said kinetics. To back that up, would you run a nudged elastic band from HNC to HCN with 7 images and tell me the barrier?'
  reply: report(neb(molecule("HNC"), molecule("HCN"), images=7))
- turns:
  - 'Request: Sorry to bother you again. The partitioning model I inherited is missing one entry, and the postdoc who built it now works at a bank and doesn''t answer email. All I need is the solvation energy of acetonitrile in ethanol, implicit solvent is fine, in kcal/mol.'
  reply: |-
    method(solvent="ethanol")
    report(solvation_energy(molecule("acetonitrile")), unit="kcal/mol")
- turns:
  - 'Request: It''s open day next month and I''d like a little movie to show that molecules never sit still. Nothing publishable. Just run molecular dynamics on one methanol molecule at 400 K for 250 fs, and I''ll loop it on the big screen in the foyer.'
  reply: report(molecular_dynamics(molecule("methanol"), temperature=400, duration=250))
- turns:
  - 'Request: We''re choosing a reagent gas for chemical ionisation and I keep going back and forth between two amines and plain ammonia. The bottles cost about the same, so it comes down to thermochemistry. Can you get the proton affinities of ammonia, methylamine and dimethylamine? Two nodes for four hours should be plenty.'
  reply: report(proton_affinity(molecule(["ammonia", "methylamine", "dimethylamine"])))
- turns:
  - 'Request: My student drew the structure in water.xyz by hand, and I suspect it''s some way from any minimum, although he swears otherwise. Don''t optimise it, that would spoil the lesson. I only want to see the forces on the atoms as it stands.'
  reply: report(forces(structure("water.xyz")))
- turns:
  - 'Request: I''ve been reading the old papers on the methylene controversy, great fun, with theory telling experiment it was wrong for once. I''m curious how DFT does. Using B3LYP, how far does singlet CH2 lie above the triplet when each state is at its own optimised geometry? In kcal/mol, to match the papers.'
  reply: |-
    method(functional="B3LYP")
    report(spin_gap(molecule("CH2"), multiplicities=(3, 1), relax=True), unit="kcal/mol")
- turns:
  - 'Request: How easily is the electron cloud of CS2 distorted by a static electric field?'
  reply: report(polarizability(molecule("CS2")))
- turns:
  - 'Request: How much energy is given off when a chlorine atom picks up an extra electron?'
  reply: report(electron_affinity(molecule("Cl")))
- turns:
  - 'Request: Even at absolute zero methane keeps some vibrational energy. How much is that?'
  reply: report(zero_point_energy(molecule("methane")))
- turns:
  - 'Request: What does it cost, electronic energy only, to take acetylene completely apart into free carbon and hydrogen atoms?'
  reply: report(atomization_energy(molecule("acetylene")))
- turns:
  - 'Request: How much heat does a mole of CO2 gas soak up per kelvin of warming at constant pressure, at 500 K?'
  reply: report(heat_capacity(molecule("CO2"), temperature=500))
- turns:
  - 'Request: How high is the hump that one methyl group in ethane has to get over as it twists past the other?'
  reply: report(rotation_barrier(molecule("ethane")))
- turns:
  - 'Request: I want to know how the net charge is shared out among the individual atoms of formamide.'
  reply: report(atomic_charges(molecule("formamide")))
- turns:
  - 'Request: How far is it from the top filled level of butadiene to the first empty one?'
  reply: report(gap(molecule("butadiene")))
- turns:
  - 'Request: In the gas phase, what''s the free energy price for formic acid to give up its proton?'
  reply: report(gas_phase_acidity(molecule("formic acid")))
- turns:
  - 'Request: Let H2S settle into the shape it likes best and tell me how bent it ends up.'
  reply: report(relax(molecule("H2S")))
- turns:
  - 'Request: How much heat comes out when ethylene takes up H2 to give ethane, all gases at room temperature and constant pressure?'
  reply: report(reaction_enthalpy(["ethylene", "H2"], ["ethane"]))
- turns:
  - 'Request: I''d like a 3D grid file showing where the unpaired electron lives in the allyl radical.'
  reply: report(density_cube(molecule("allyl radical"), spin_density=True))
- turns:
  - 'Request: Of HF, HCl and HBr, which one would feel the strongest torque in a uniform electric field?'
  reply: report(highest(dipole(molecule(["HF", "HCl", "HBr"]))))
- turns:
  - 'Request: If you made a mole of ammonia gas from its elements in their standard states, what heat change would the calorimeter show?'
  reply: report(formation_enthalpy(molecule("ammonia")))
- turns:
  - 'Request: At what wavenumbers does water vibrate once both its hydrogens have been swapped for deuterium?'
  reply: report(frequencies(set_isotope(molecule("water"), "D", every=True)))
- turns:
  - 'Request: Does either molecule in "my dimer.xyz" end up with a net gain of electrons from its partner, and by how much?'
  reply: report(fragment_charges(structure("my dimer.xyz")))
- turns:
  - 'Request: ESP cube, imidazole'
  reply: report(potential_cube(molecule("imidazole")))
- turns:
  - 'Request: De of F2, kJ/mol'
  reply: report(bond_dissociation_energy(molecule("F2")), unit="kJ/mol")
- turns:
  - 'Request: CC(=O)OC dipole pls'
  reply: report(dipole(smiles("CC(=O)OC")))
- turns:
  - 'Request: HCl E vs r: 1.2, 1.25, 1.3, 1.35, 1.4 Å'
  reply: report(energy(set_distance(molecule("HCl"), [1.2, 1.25, 1.3, 1.35, 1.4])))
- turns:
  - 'Request: KS eigenvalues N2, LDA'
  reply: |-
    method(functional="LDA")
    report(orbital_energies(molecule("N2")))
- turns:
  - 'Request: stacked benzene dimer, 3.8 Å, D3, binding E'
  reply: |-
    method(dispersion="d3")
    report(binding_energy(dimer("benzene", distance=3.8)))
- turns:
  - |-
    Current study:
    report(dipole(molecule("ozone")))
    Request: Hm, try that with B3LYP instead.
  reply: |-
    method(functional="B3LYP")
    report(dipole(molecule("ozone")))
- turns:
  - |-
    Current study:
    report(ionisation_energy(molecule("ammonia"), relax=False))
    Request: Actually it's the adiabatic one I need.
  reply: report(ionisation_energy(molecule("ammonia"), relax=True))
- turns:
  - |-
    Current study:
    report(lumo(molecule("benzene")))
    Request: Put pyridine and pyrazine in the table too.
  reply: report(lumo(molecule(["benzene", "pyridine", "pyrazine"])))
- turns:
  - |-
    Current study:
    report(
        reaction_gibbs_energy(
            [molecule("carbon monoxide"), molecule("water")],
            [molecule("carbon dioxide"), molecule("hydrogen")],
        ),
    )
    Request: Our reactor runs at 650 K, so use that.
  reply: report(reaction_gibbs_energy([molecule("carbon monoxide"), molecule("water")], [molecule("carbon dioxide"), molecule("hydrogen")], temperature=650))
- turns:
  - |-
    Current study:
    report(atomization_enthalpy(molecule("propane")))
    Request: Can I have it in kcal/mol?
  reply: report(atomization_enthalpy(molecule("propane")), unit="kcal/mol")
- turns:
  - |-
    Current study:
    report(frequencies(molecule("hydrogen cyanide")))
    Request: What if the H is a deuterium?
  reply: report(frequencies(set_isotope(molecule("hydrogen cyanide"), "D")))
- turns:
  - |-
    Current study:
    report(energy(set_angle(molecule("water"), angle=[95.0, 105.0, 115.0])))
    Request: Add points at 125 and 135.
  reply: report(energy(set_angle(molecule("water"), angle=[95.0, 105.0, 115.0, 125.0, 135.0])))
- turns:
  - |-
    Current study:
    report(polarizability(molecule("methane")))
    Request: Oops, I meant silane.
  reply: report(polarizability(molecule("silane")))
- turns:
  - 'Request: Write a cube of the HOMO of furan.'
  reply: report(orbital_cube(molecule("furan"), orbital="HOMO"))
- turns:
  - |-
    Current study:
    report(dipole(molecule(["acetone", "acetonitrile", "methanol"])))
    Request: Sort them, biggest first.
  reply: report(ranked(dipole(molecule(["acetone", "acetonitrile", "methanol"])), descending=True))
- turns:
  - 'Request: What''s the barrier to rotation about the C-O bond in methanol?'
  reply: report(rotation_barrier(molecule("methanol"), elements="C-O"))
- turns:
  - |-
    Current study:
    report(rotation_barrier(molecule("methanol"), elements="C-O"))
    Request: Make it a rigid scan, in 15 degree steps.
  reply: report(rotation_barrier(molecule("methanol"), elements="C-O", relax=False, angle_step=15))
- turns:
  - |-
    Current study:
    report(energy(molecule("oxygen")))
    Request: Same thing but force it to be a singlet.
  reply: report(energy(molecule("oxygen", multiplicity=1)))
- turns:
  - |-
    Current study:
    report(entropy(molecule("ethylene"), temperature=400.0))
    Request: I'll want its heat capacity at that temperature as well.
  reply: |-
    report(entropy(molecule("ethylene"), temperature=400.0))
    report(heat_capacity(molecule("ethylene"), temperature=400.0))
- turns:
  - |-
    Current study:
    method(functional="BLYP")
    report(
        reaction_energy(
            [molecule("methane"), molecule("chlorine")],
            [molecule("chloromethane"), molecule("hydrogen chloride")],
        ),
    )
    Request: Relax all the species first, and tighten hgrid to 0.35.
  reply: |-
    method(functional="BLYP", hgrid=0.35)
    report(reaction_energy([molecule("methane"), molecule("chlorine")], [molecule("chloromethane"), molecule("hydrogen chloride")], relax=True))
- turns:
  - 'Request: Could you predict the carbon-13 shifts of toluene? I have one peak I can''t assign.'
  reply: ask("BigDFT cannot compute NMR shifts. Would another property of toluene help, such as its atomic charges?")
- turns:
  - 'Request: Where does azobenzene absorb in the UV-vis? The first three singlet excitations would do.'
  reply: ask("BigDFT cannot compute excited states here. Would the HOMO-LUMO gap of azobenzene do?")
- turns:
  - 'Request: CCSD(T) atomization energy of N2'
  reply: ask("BigDFT cannot do CCSD(T). Would a DFT functional such as PBE0 do?")
- turns:
  - 'Request: Optimise aniline at B3LYP/6-31G* so it matches the rest of our SI.'
  reply: ask("BigDFT uses wavelets, not 6-31G*. Would B3LYP on its wavelet grid do?")
- turns:
  - 'Request: I need the Raman activities of CCl4 for the teaching lab.'
  reply: ask("Raman activities are not available. Would the harmonic frequencies of CCl4 do?")
- turns:
  - 'Request: What''s the solvation energy of urea in DMSO?'
  reply: ask("DMSO is not available. Would water, ethanol or mesitylene do?")
- turns:
  - 'Request: Can you get me the dipole moment by this afternoon? PBE is fine.'
  reply: ask("Which molecule do you want the dipole moment of?")
- turns:
  - 'Request: Neutral water as a doublet, total energy please.'
  reply: ask("Neutral water has ten electrons and cannot be a doublet. Do you mean the singlet, the triplet or an ion?")
- turns:
  - 'Request: Relax [Fe(H2O)6]2+ and tell me the Fe-O distances.'
  reply: ask("Do you have a starting structure file for [Fe(H2O)6]2+, and which spin state do you want?")
- turns:
  - 'Request: What density does liquid methanol come out at, at 25 C?'
  reply: ask("The density of a liquid is not available. Would a property of one methanol molecule help?")
- turns:
  - 'Request: Stretch the bond in CO a bit and give me the energy.'
  reply: ask("To what length should the C-O bond be stretched?")
- turns:
  - 'Request: Give me the gap of naphthalene in vacuum, no solvent at all, with the implicit water switched on for that same run.'
  reply: ask("Should the run be in vacuum or in implicit water, or do you want one of each?")
- turns:
  - 'Request: Reaction enthalpy for methane -> ammonia, nothing else on either side.'
  reply: ask("Methane to ammonia cannot be balanced. Which other species take part?")
- turns:
  - 'Request: Run the frequencies of acetaldehyde in ORCA, would you?'
  reply: ask("I can only run BigDFT, not ORCA. Shall I compute the frequencies of acetaldehyde with BigDFT?")
- turns:
  - 'Request: HOMO of that ligand Priya showed us on Tuesday'
  reply: ask("What is the ligand's name, SMILES or structure file?")
- turns:
  - 'Request: Replace one hydrogen in benzene with another element and see what the dipole does.'
  reply: ask("Which element should replace the hydrogen?")
- turns:
  - 'Request: Our referee is grumbling that we took the diamond cell from experiment and never checked it. Fair enough, I suppose. Could you fit an equation of state for diamond with LDA, so that I can quote our own equilibrium size and bulk modulus in the reply? It''s due Friday.'
  reply: |-
    method(functional="LDA")
    report(equation_of_state(crystal("diamond")))
- turns:
  - 'Request: I had coffee with the STM people downstairs and they''re convinced CO sits atop on Al(100), whereas I''d have bet on the hollow. To settle it, work out the CO adsorption energy at both of those sites, on a 2x2 slab three layers thick. Loser buys lunch.'
  reply: report(adsorption_energy(surface(crystal("Al"), miller=(1, 0, 0), size=(2, 2, 3)), "CO", site=["top", "hollow"]))
- turns:
  - 'Request: The positron annihilation data finally came back on the quenched aluminium foils, and we need something to hold them up against. Would you take a 2x2x2 supercell of Al and get me the vacancy formation energy in eV? Do let the neighbours relax, people always ask about that.'
  reply: report(vacancy_energy(supercell(crystal("Al"), size=(2, 2, 2)), relax=True), unit="eV")
- turns:
  - 'Request: Marta left us data/slab.xyz before she moved to Lyon; it''s one water lying on MgO. I never did find out how strongly the thing is held. Please leave her coordinates exactly as they are and compute the binding energy of the water to the slab, in meV.'
  reply: report(binding_energy(structure("data/slab.xyz")), unit="meV")
- turns:
  - 'Request: I''m teaching solid state next term and I''m tired of showing that same grainy figure from the textbook. Can you make me the band structure of silicon, and its density of states to go beside it? Plain PBE will do, the students are going to hear about the gap problem anyway.'
  reply: |-
    method(functional="PBE")
    report(band_structure(crystal("silicon")))
    report(density_of_states(crystal("silicon")))
- turns:
  - 'Request: Before we try the fragment approach on anything the size of a protein, I would feel better seeing it behave on a toy. There are two waters in "my dimer.xyz". Treat each molecule as a fragment and tell me how pure each one is and what net charge it carries, would you?'
  reply: report(fragment_analysis(structure("my dimer.xyz"), by="molecule"))
- turns:
  - 'Request: We''ve got diamond anvil time in March, and MgO is going in as the pressure marker. It would be handy to know beforehand roughly where the peaks will land, so please relax the MgO cell under 20 GPa and send me what it shrinks to. No hurry on this one.'
  reply: report(relax_cell(crystal("MgO"), external_pressure="20 GPa"))
- turns:
  - 'Request: Last time I trusted a default mesh on a metal I had to redo a month of work, so humour me. For bulk aluminium, step through 4x4x4, 6x6x6, 8x8x8 and 10x10x10 k-points and stop once the total energy has settled to within 1 mHa. Then we can talk about slabs.'
  reply: report(converge(energy(crystal("aluminium"), kpoints=[(4, 4, 4), (6, 6, 6), (8, 8, 8), (10, 10, 10)]), tolerance="1 mHa"))
- turns:
  - 'Request: There''s a band in our matrix spectra that nobody can assign, and my student swears it''s formic acid left over from the previous run. I have my doubts. Could you simulate the infrared spectrum of formic acid with B3LYP so we can lay it over hers?'
  reply: |-
    method(functional="B3LYP")
    report(ir_spectrum(molecule("formic acid")))
- turns:
  - 'Request: The engineers next door keep asking me whether the shift reaction still goes at their reactor temperature, and I keep waving my hands. So, CO plus water to CO2 plus H2, all gases, at 700 K: what''s the reaction free energy? They only speak kJ/mol.'
  reply: report(reaction_gibbs_energy(["CO", "water"], ["CO2", "H2"], temperature=700), unit="kJ/mol")
- turns:
  - 'Request: I''m refitting the torsions in our force field, since the old ones came from who knows where. Methanol is first on the list. What I need from you is the barrier to rotation about the C-O bond, in kcal/mol, letting everything else relax as it turns.'
  reply: report(rotation_barrier(molecule("methanol"), elements="C-O", relax=True), unit="kcal/mol")
- turns:
  - 'Request: Sorry to bother you on a Monday. The astrochemistry paper has a sentence claiming HNC can''t get back to HCN in a cold cloud, and it really ought to have a number in it. Would you run an elastic band from HNC to HCN with seven images and tell me the barrier?'
  reply: report(neb(molecule("HNC"), molecule("HCN"), images=7))
- turns:
  - 'Request: We''re picking a reagent gas for chemical ionisation and I can never remember how these line up. I could dig out the tables, but I''d like them all at one level of theory. Please get the proton affinities of water, methanol and ammonia, and sort them lowest first.'
  reply: report(ranked(proton_affinity(molecule(["water", "methanol", "ammonia"]))))
- turns:
  - 'Request: The microwave spectrum of ethylene glycol is turning out to be a forest, and I suspect we have more than one form in the cell. Could you take its four lowest conformers, optimise them and give me the relative energies and populations at 250 K? That''s about where we run.'
  reply: report(conformer_ranking(molecule("ethylene glycol"), count=4, temperature=250))
- turns:
  - 'Request: For the open day I''d like to show visitors that molecules never sit still, something to loop on the big screen in the foyer. Run molecular dynamics on one ammonia molecule at 500 K for 200 fs. I''ll deal with the rendering myself afterwards.'
  reply: report(molecular_dynamics(molecule("ammonia"), temperature=500, duration=200))
- turns:
  - 'Request: I''m putting the last figure together for the review and the editor wants something colourful. Formaldehyde is our running example, so optimise that first, then write out cube files of its HOMO and its LUMO at the optimised geometry. Thanks a million.'
  reply: |-
    optimised = relax(molecule("formaldehyde"))
    report(orbital_cube(optimised, orbital="HOMO"))
    report(orbital_cube(optimised, orbital="LUMO"))
- turns:
  - 'Request: How much energy does it take to pull an electron from the Fermi level out into vacuum through the (111) face of aluminium?'
  reply: report(work_function(surface(crystal("aluminium"), miller=(1, 1, 1))))
- turns:
  - 'Request: What do I pay per unit area for exposing a fresh (100) face of MgO? In J/m^2, please.'
  reply: report(surface_energy(crystal("MgO"), miller=(1, 0, 0)), unit="J/m^2")
- turns:
  - 'Request: How stiff is rock salt when you squeeze it equally from all sides?'
  reply: report(equation_of_state(crystal("NaCl")))
- turns:
  - 'Request: In diamond, how far above the top of the valence band do the conduction states begin?'
  reply: report(band_gap(crystal("diamond")))
- turns:
  - 'Request: What does it cost to put a germanium on one of the silicon sites in a 2x2x2 Si supercell?'
  reply: report(substitution_energy(supercell(crystal("Si"), size=(2, 2, 2)), "Ge"))
- turns:
  - 'Request: I wonder how hard the atoms in data/slab.xyz are still being pushed, and in which directions.'
  reply: report(forces(structure("data/slab.xyz")))
- turns:
  - 'Request: Does either of the two waters in "my dimer.xyz" end up with extra electrons at the expense of the other, and how many?'
  reply: report(fragment_charges(structure("my dimer.xyz")))
- turns:
  - 'Request: Left to itself, how long would the edge of the cubic cell of LiF be?'
  reply: report(lattice_constant(crystal("LiF")))
- turns:
  - 'Request: How easily does the electron cloud of CO2 distort in a static electric field?'
  reply: report(polarizability(molecule("CO2")))
- turns:
  - 'Request: What hill does phosphine have to climb to turn itself inside out like an umbrella?'
  reply: report(inversion_barrier(molecule("phosphine")))
- turns:
  - 'Request: How much energy is given off when a chlorine atom catches a spare electron?'
  reply: report(electron_affinity(molecule("Cl")))
- turns:
  - 'Request: How much vibrational energy does methane still have at absolute zero?'
  reply: report(zero_point_energy(molecule("methane")))
- turns:
  - 'Request: By how much is acetone stabilised on going from vacuum into water?'
  reply: |-
    method(solvent="water")
    report(solvation_energy(molecule("acetone")))
- turns:
  - 'Request: How much heat do I need to warm a mole of SO2 gas by one kelvin at constant pressure, around 400 K?'
  reply: report(heat_capacity(molecule("SO2"), temperature=400))
- turns:
  - 'Request: What would it take to tear acetylene completely apart into free atoms? Electronic energy only.'
  reply: report(atomization_energy(molecule("acetylene")))
- turns:
  - 'Request: How far uphill in free energy is it for gaseous acetic acid to let go of its proton?'
  reply: report(gas_phase_acidity(molecule("acetic acid")))
- turns:
  - 'Request: Ge lattice const, LDA'
  reply: |-
    method(functional="LDA")
    report(lattice_constant(crystal("Ge")))
- turns:
  - 'Request: O vacancy formation energy, MgO 2x2x2, singlet, unrelaxed'
  reply: report(vacancy_energy(supercell(crystal("MgO"), size=(2, 2, 2)), element="O", relax=False, multiplicity=1))
- turns:
  - 'Request: relax Al(110), 5 layers, bottom 2 fixed'
  reply: report(relax(surface(crystal("Al"), miller=(1, 1, 0), layers=5, fixed_layers=2)))
- turns:
  - 'Request: Mayer bond order between the molecules, "my dimer.xyz"'
  reply: report(bond_orders(structure("my dimer.xyz"), by="molecule"))
- turns:
  - 'Request: bcc Na DOS, 8x8x8 k'
  reply: |-
    method(kpoints=(8, 8, 8))
    report(density_of_states(crystal("Na", lattice="bcc")))
- turns:
  - 'Request: data/slab.xyz density cube pls'
  reply: report(density_cube(structure("data/slab.xyz")))
- turns:
  - 'Request: D2O harmonic freqs'
  reply: report(frequencies(set_isotope(molecule("water"), "D", every=True)))
- turns:
  - 'Request: ozone bond angle, PBE0'
  reply: |-
    method(functional="PBE0")
    report(relax(molecule("ozone")))
- turns:
  - 'Request: stacked benzene dimer binding, 3.5/3.8/4.1 A, D3'
  reply: |-
    method(dispersion="d3")
    report(binding_energy(dimer("benzene", distance=[3.5, 3.8, 4.1])))
- turns:
  - |-
    Current study:
    report(
        work_function(surface(crystal("fcc Al"), miller=(1, 0, 0), layers=4)),
    )
    Request: That may be too thin. Make it eight.
  reply: report(work_function(surface(crystal("fcc Al"), miller=(1, 0, 0), layers=8)))
- turns:
  - |-
    Current study:
    report(
        adsorption_energy(
            surface(crystal("fcc Al"), miller=(1, 1, 1), size=(2, 2), layers=4),
            site="top", adsorbate="H",
        ),
    )
    Request: Now move it to the bridge.
  reply: report(adsorption_energy(surface(crystal("fcc Al"), miller=(1, 1, 1), size=(2, 2), layers=4), site="bridge", adsorbate="H"))
- turns:
  - 'Request: I need the vacancy formation energy in a 2x2x2 cell of bcc lithium.'
  reply: report(vacancy_energy(supercell(crystal("lithium", lattice="bcc"), size=(2, 2, 2))))
- turns:
  - |-
    Request: I need the vacancy formation energy in a 2x2x2 cell of bcc lithium.
    Request: Skip the relaxation, I only want a rough number.
  reply: report(vacancy_energy(supercell(crystal("lithium", lattice="bcc"), size=(2, 2, 2)), relax=False))
- turns:
  - |-
    Current study:
    report(dipole(structure("water.xyz")))
    Request: Oh, that geometry was drawn by hand. Optimise it first.
  reply: report(dipole(relax(structure("water.xyz"))))
- turns:
  - |-
    Current study:
    method(functional="PBE")
    report(equation_of_state(crystal("rocksalt NaCl")))
    Request: Does LDA do any better? Show me both.
  reply: |-
    method(functional=["PBE", "LDA"])
    report(equation_of_state(crystal("rocksalt NaCl")))
- turns:
  - |-
    Current study:
    report(fragment_purity(structure("my dimer.xyz")))
    Request: I would also like the interaction energies between the fragments.
  reply: |-
    report(fragment_purity(structure("my dimer.xyz")))
    report(fragment_interactions(structure("my dimer.xyz")))
- turns:
  - |-
    Current study:
    report(relax(structure("data/slab.xyz")))
    Request: Actually, keep all the magnesiums pinned while you do it.
  reply: report(relax(fix_atoms(structure("data/slab.xyz"), element="Mg")))
- turns:
  - |-
    Current study:
    report(gap(molecule("pyridine")))
    Request: And if it's protonated?
  reply: report(gap(protonate(molecule("pyridine"))))
- turns:
  - |-
    Current study:
    method(solvent="none")
    report(entropy(molecule("nitrous oxide")))
    Request: I should have said, the cell is at 600 K and 5 bar.
  reply: |-
    method(solvent="none")
    report(entropy(molecule("nitrous oxide"), temperature=600, pressure=5))
- turns:
  - |-
    Current study:
    energies = energy(
        set_distance(molecule("fluorine"), [1.3, 1.35, 1.4, 1.45, 1.5]),
    )
    report(energies)
    report(equilibrium_distance(energies))
    Request: Where's the minimum of that curve?
  reply: |-
    energies = energy(set_distance(molecule("fluorine"), [1.3, 1.35, 1.4, 1.45, 1.5]))
    report(energies)
    report(equilibrium_distance(energies))
- turns:
  - |-
    Current study:
    report(
        reaction_energy(
            [molecule("ethylene"), molecule("hydrogen")], [molecule("ethane")],
        ),
    )
    Request: Make that the enthalpy instead, so I can compare with calorimetry.
  reply: report(reaction_enthalpy([molecule("ethylene"), molecule("hydrogen")], [molecule("ethane")]))
- turns:
  - |-
    Current study:
    report(
        dipole(
            molecule(
                [
                    "hydrogen chloride", "hydrogen sulfide", "hydrogen cyanide",
                    "carbon monoxide",
                ],
            ),
        ),
    )
    Request: Only keep the ones above 1 Debye.
  reply: report(within(dipole(molecule(["hydrogen chloride", "hydrogen sulfide", "hydrogen cyanide", "carbon monoxide"])), above="1 Debye"))
- turns:
  - 'Request: Can you list the orbital energies of furan?'
  reply: report(orbital_energies(molecule("furan")))
- turns:
  - |-
    Current study:
    report(orbital_energies(molecule("furan")))
    Request: Sorry, wrong ring, I meant thiophene.
  reply: report(orbital_energies(molecule("thiophene")))
- turns:
  - |-
    Current study:
    report(
        energy(
            set_dihedral(
                molecule("hydrogen peroxide"), dihedral=[0.0, 60.0, 120.0],
            ),
        ),
    )
    Request: Tack on 180 as well.
  reply: report(energy(set_dihedral(molecule("hydrogen peroxide"), dihedral=[0.0, 60.0, 120.0, 180.0])))
- turns:
  - 'Request: PBE is hopeless for the MgO gap, so do the bulk crystal with PBE0 this time.'
  reply: |-
    method(functional="PBE0")
    report(band_gap(crystal("MgO")))
- turns:
  - 'Request: Could I have the phonon branches of silicon from Gamma to X? We have neutron data to compare.'
  reply: python()
- turns:
  - 'Request: Surface energy of bcc iron (110) when you get a minute.'
  reply: report(surface_energy(crystal("iron", lattice="bcc"), miller=(1, 1, 0)))
- turns:
  - 'Request: How strongly does it stick to Al(111)?'
  reply: ask("Which molecule or atom should be adsorbed on Al(111)?")
- turns:
  - 'Request: Dope a 2x2x2 silicon cell and tell me what the substitution costs.'
  reply: ask("Which element should the silicon be doped with?")
- turns:
  - 'Request: We need a GW quasiparticle gap for diamond.'
  reply: ask("BigDFT cannot do GW. Would the Kohn-Sham band gap of diamond do?")
- turns:
  - 'Request: Run the fragment analysis on that file I was telling you about.'
  reply: ask("What is the name of the file?")
- turns:
  - 'Request: Find the equilibrium lattice constant of aluminium, but the cell size must not change from 4.05 angstrom in any calculation.'
  reply: ask("Finding the lattice constant means changing the cell size. May it vary, or do you want the energy at 4.05 angstrom?")
- turns:
  - 'Request: Where should I expect the carbon-13 shifts of toluene?'
  reply: ask("BigDFT cannot compute NMR shifts. Would another property of toluene help, such as its atomic charges?")
- turns:
  - 'Request: At what wavelength does coumarin absorb into its first excited singlet?'
  reply: ask("BigDFT cannot compute excited states here. Would the HOMO-LUMO gap of coumarin do?")
- turns:
  - 'Request: Please redo the water atomisation energy at CCSD(T)/cc-pVTZ.'
  reply: ask("BigDFT cannot do CCSD(T) or cc-pVTZ. Would a DFT functional such as PBE0 on its wavelet grid do?")
- turns:
  - 'Request: Solvation energy of phenol in DMSO, for the table in the SI.'
  reply: ask("DMSO is not available. Would water, ethanol or mesitylene do?")
- turns:
  - 'Request: Optimise neutral methane as a doublet.'
  reply: ask("Neutral methane has ten electrons and cannot be a doublet. Do you mean the singlet, the cation or the methyl radical?")
- turns:
  - 'Request: Can you get me the geometry of [Fe(H2O)6]2+?'
  reply: ask("Do you have a starting structure file for [Fe(H2O)6]2+, and which spin state do you want?")
- turns:
  - 'Request: What''s the viscosity of liquid methanol at room temperature?'
  reply: ask("BigDFT cannot give the viscosity of a liquid. Would a property of one methanol molecule help?")
- turns:
  - 'Request: Stretch the bond in CO out to the length we discussed and give me the energy.'
  reply: ask("To what length should the C-O bond be stretched?")
- turns:
  - 'Request: Morning! We had a bit of an argument at group meeting about whether the IR band at 1750 in Marta''s matrix experiment could just be formaldehyde. Before she repeats the whole deposition, could you compute the IR spectrum of formaldehyde with BLYP so we have something to lay over hers?'
  - |-
    method(functional="BLYP")
    report(ir_spectrum(molecule("formaldehyde")))
  - |-
    The script leaves out “1750”. Use it, if it belongs.
    Reply with the whole script again.
  reply: |-
    method(functional="BLYP")
    report(ir_spectrum(molecule("formaldehyde")))
- turns:
  - 'Request: I''ve been fitting torsion terms all week and no longer trust anything the force field tells me. As a sanity check, take hydrogen peroxide, set the H-O-O-H dihedral to 0, 60, 120 and 180 degrees, and give me the energy at each one. Keep everything else rigid, since that''s how I did the MM side.'
  - report(energy(set_dihedral(molecule("hydrogen peroxide"), [0, 60, 120, 180], elements="H-O-O-H")))
  - |-
    The script leaves out “force field”. Use it, if it belongs.
    Reply with the whole script again.
  reply: report(energy(set_dihedral(molecule("hydrogen peroxide"), [0, 60, 120, 180], elements="H-O-O-H")))
- turns:
  - 'Request: Having come from Gaussian, I still have no feel for this wavelet grid business, and I''d rather not burn the allocation finding out. Please step hgrid through 0.5, 0.45, 0.4, 0.35 and 0.3 for carbon monoxide and tell me where the total energy has converged to within 1 mHa.'
  - report(converge(energy(molecule("carbon monoxide"), hgrid=[0.5, 0.45, 0.4, 0.35, 0.3]), tolerance="1 mHa"))
  - |-
    The script leaves out “Gaussian”. Use it, if it belongs.
    Reply with the whole script again.
  reply: report(converge(energy(molecule("carbon monoxide"), hgrid=[0.5, 0.45, 0.4, 0.35, 0.3]), tolerance="1 mHa"))
- turns:
  - 'Request: I''m refitting the torsions in our force field, since the old ones came from who knows where. Methanol is first on the list. What I need from you is the barrier to rotation about the C-O bond, in kcal/mol, letting everything else relax as it turns.'
  - report(rotation_barrier(molecule("methanol"), elements="C-O", relax=True), unit="kcal/mol")
  - |-
    The script leaves out “force field”. Use it, if it belongs.
    Reply with the whole script again.
  reply: report(rotation_barrier(molecule("methanol"), elements="C-O", relax=True), unit="kcal/mol")
- turns:
  - |-
    Current study:
    report(vacancy_energy(supercell(crystal("bcc Li"), size=(2, 2, 2))))
    Request: Skip the relaxation, I only want a rough number.
  reply: report(vacancy_energy(supercell(crystal("bcc Li"), size=(2, 2, 2)), relax=False))
