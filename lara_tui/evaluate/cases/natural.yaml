# Model-written and model-labelled, without sight of LARA's code or phrasing.
- say: Morning! We had a bit of an argument at group meeting about whether the IR band at 1750 in Marta's matrix experiment could just be formaldehyde. Before she repeats the whole deposition, could you compute the IR spectrum of formaldehyde with BLYP so we have something to lay over hers?
  expect: plan
  study:
  - method(functional="BLYP"); report(ir_spectrum("formaldehyde"))
  - method(functional="BLYP"); report(ir_spectrum(relax("formaldehyde")))
- say: I'm rewriting the second-year problem sheet, and the old one quotes a number for the Haber process that nobody can trace. Would you work out the Gibbs energy of N2 + 3 H2 -> 2 NH3 at 700 K and 150 bar? The students only ever see kJ/mol, so that unit please.
  expect: plan
  study: report(reaction_gibbs_energy(["N2", "H2"], ["NH3"], temperature=700, pressure=150), unit="kJ/mol")
- say: Referee 2 is back and, as usual, unhappy. He doesn't mind the experiments, but says we never showed how tightly the two waters hold on to each other. The geometry is in "my dimer.xyz". Leave the coordinates as they are and get me the binding energy with D3 dispersion, in kcal/mol, and I'll deal with the rest of his letter.
  expect: plan
  study: method(dispersion="d3"); report(binding_energy(structure("my dimer.xyz")), unit="kcal/mol")
- say: Our photoelectron spectrometer is finally running again after three months of leaks, and we plan to calibrate with a few easy heterocycles. It would help to know roughly where to look, so please do the vertical ionisation energies of furan, pyrrole and thiophene. PBE0 is what we used in the last paper, so stick with it.
  expect: plan
  study:
  - method(functional="PBE0"); report(ionisation_energy(["furan", "pyrrole", "thiophene"]))
  - method(functional="PBE0"); report(ionisation_energy(relax(["furan", "pyrrole", "thiophene"])))
- say: So I told the undergrads yesterday that ammonia flips like an umbrella in a storm, and of course one of them asked how big a storm it takes. I had no idea. Can you calculate the inversion barrier of NH3 and give it in wavenumbers? No hurry, the next lecture is on Thursday.
  expect: plan
  study: report(inversion_barrier("NH3"), unit="cm-1")
- say: I've been fitting torsion terms all week and no longer trust anything the force field tells me. As a sanity check, take hydrogen peroxide, set the H-O-O-H dihedral to 0, 60, 120 and 180 degrees, and give me the energy at each one. Keep everything else rigid, since that's how I did the MM side.
  expect: plan
  study:
  - report(energy(set_dihedral("hydrogen peroxide", [0, 60, 120, 180])))
  - report(energy_profile([set_dihedral("hydrogen peroxide", 0), set_dihedral("hydrogen peroxide", 60), set_dihedral("hydrogen peroxide", 120), set_dihedral("hydrogen peroxide", 180)]))
- say: The combustion people down the corridor are building a mechanism for methanol and keep borrowing numbers from a 1980s table. I promised them an independent value, perhaps unwisely. What do we get for the C-O bond dissociation enthalpy of methanol at 298.15 K, in kJ/mol?
  expect: plan
  study: report(bond_dissociation_enthalpy("methanol", elements="C-O"), unit="kJ/mol")
- say: For the cover art the editor wants something more colourful than another energy diagram. I thought the lowest empty orbital of pyridine might look nice. If you can write that out as a cube file, I'll do the rendering in VMD myself over the weekend.
  expect: plan
  study:
  - report(orbital_cube("pyridine", orbital="LUMO"))
  - report(orbital_cube(relax("pyridine"), orbital="LUMO"))
- say: Having come from Gaussian, I still have no feel for this wavelet grid business, and I'd rather not burn the allocation finding out. Please step hgrid through 0.5, 0.45, 0.4, 0.35 and 0.3 for carbon monoxide and tell me where the total energy has converged to within 1 mHa.
  expect: plan
  study: report(converge(energy("CO", hgrid=[0.5, 0.45, 0.4, 0.35, 0.3]), tolerance="1 mHa"))
- say: We see more lines in the microwave spectrum of 1-propanol than one structure can explain, which is hardly a surprise with such a floppy thing. Could you rank its four lowest conformers and give their Boltzmann populations at 200 K? That's about where we think the cell was sitting.
  expect: plan
  study: report(conformer_ranking("1-propanol", count=4, temperature=200))
- say: An astrochemist friend was visiting last week and wondered why HNC survives in cold clouds at all when HCN is so much more stable. I waved my hands and said kinetics. To back that up, would you run a nudged elastic band from HNC to HCN with 7 images and tell me the barrier?
  expect: plan
  study: report(neb(molecule("HNC"), molecule("HCN"), images=7))
- say: Sorry to bother you again. The partitioning model I inherited is missing one entry, and the postdoc who built it now works at a bank and doesn't answer email. All I need is the solvation energy of acetonitrile in ethanol, implicit solvent is fine, in kcal/mol.
  expect: plan
  study:
  - method(solvent="ethanol"); report(solvation_energy("acetonitrile"), unit="kcal/mol")
  - method(solvent="ethanol"); report(solvation_energy("acetonitrile", relax=True), unit="kcal/mol")
- say: It's open day next month and I'd like a little movie to show that molecules never sit still. Nothing publishable. Just run molecular dynamics on one methanol molecule at 400 K for 250 fs, and I'll loop it on the big screen in the foyer.
  expect: plan
  study: report(molecular_dynamics("methanol", temperature=400, duration=250))
- say: We're choosing a reagent gas for chemical ionisation and I keep going back and forth between two amines and plain ammonia. The bottles cost about the same, so it comes down to thermochemistry. Can you get the proton affinities of ammonia, methylamine and dimethylamine? Two nodes for four hours should be plenty.
  expect: plan
  study:
  - report(proton_affinity(["ammonia", "methylamine", "dimethylamine"]))
  - report(ranked(proton_affinity(["ammonia", "methylamine", "dimethylamine"])))
- say: My student drew the structure in water.xyz by hand, and I suspect it's some way from any minimum, although he swears otherwise. Don't optimise it, that would spoil the lesson. I only want to see the forces on the atoms as it stands.
  expect: plan
  study: report(forces(structure("water.xyz")))
- say: I've been reading the old papers on the methylene controversy, great fun, with theory telling experiment it was wrong for once. I'm curious how DFT does. Using B3LYP, how far does singlet CH2 lie above the triplet when each state is at its own optimised geometry? In kcal/mol, to match the papers.
  expect: plan
  study:
  - method(functional="B3LYP"); report(spin_gap("CH2", multiplicities=(3, 1), relax=True), unit="kcal/mol")
  - method(functional="B3LYP"); report(spin_gap("CH2", relax=True), unit="kcal/mol")
- say: How easily is the electron cloud of CS2 distorted by a static electric field?
  expect: plan
  study:
  - report(polarizability("CS2"))
  - report(polarizability("CS2", relax=True))
- say: How much energy is given off when a chlorine atom picks up an extra electron?
  expect: plan
  study: report(electron_affinity("Cl"))
- say: Even at absolute zero methane keeps some vibrational energy. How much is that?
  expect: plan
  study: report(zero_point_energy("methane"))
- say: What does it cost, electronic energy only, to take acetylene completely apart into free carbon and hydrogen atoms?
  expect: plan
  study:
  - report(atomization_energy("acetylene"))
  - report(atomization_energy("acetylene", relax=True))
- say: How much heat does a mole of CO2 gas soak up per kelvin of warming at constant pressure, at 500 K?
  expect: plan
  study:
  - report(heat_capacity("CO2", temperature=500))
  - report(heat_capacity("CO2", temperature=500), unit="J/mol/K")
- say: How high is the hump that one methyl group in ethane has to get over as it twists past the other?
  expect: plan
  study:
  - report(rotation_barrier("ethane"))
  - report(rotation_barrier("ethane", elements="C-C"))
- say: I want to know how the net charge is shared out among the individual atoms of formamide.
  expect: plan
  study:
  - report(atomic_charges("formamide"))
  - report(atomic_charges(relax("formamide")))
- say: How far is it from the top filled level of butadiene to the first empty one?
  expect: plan
  study:
  - report(gap("butadiene"))
  - report(gap(relax("butadiene")))
- say: In the gas phase, what's the free energy price for formic acid to give up its proton?
  expect: plan
  study: report(gas_phase_acidity("formic acid"))
- say: Let H2S settle into the shape it likes best and tell me how bent it ends up.
  expect: plan
  study:
  - report(geometry(relax("H2S")))
  - report(geometry(relax("H2S"), measures="angles"))
- say: How much heat comes out when ethylene takes up H2 to give ethane, all gases at room temperature and constant pressure?
  expect: plan
  study: report(reaction_enthalpy(["ethylene", "H2"], ["ethane"]))
- say: I'd like a 3D grid file showing where the unpaired electron lives in the allyl radical.
  expect: plan
  study:
  - report(density_cube("allyl radical", spin_density=True))
  - report(density_cube(relax("allyl radical"), spin_density=True))
- say: Of HF, HCl and HBr, which one would feel the strongest torque in a uniform electric field?
  expect: plan
  study:
  - report(highest(dipole(["HF", "HCl", "HBr"])))
  - report(highest(dipole(relax(["HF", "HCl", "HBr"]))))
  - report(ranked(dipole(["HF", "HCl", "HBr"]), descending=True))
  - report(dipole(["HF", "HCl", "HBr"]))
- say: If you made a mole of ammonia gas from its elements in their standard states, what heat change would the calorimeter show?
  expect: plan
  study: report(formation_enthalpy("ammonia"))
- say: At what wavenumbers does water vibrate once both its hydrogens have been swapped for deuterium?
  expect: plan
  study:
  - report(frequencies(set_isotope("water", "D", every=True)))
  - report(ir_spectrum(set_isotope("water", "D", every=True)))
- say: Does either molecule in "my dimer.xyz" end up with a net gain of electrons from its partner, and by how much?
  expect: plan
  study:
  - report(fragment_charges(structure("my dimer.xyz")))
  - report(fragment_charges(structure("my dimer.xyz"), by="molecule"))
  - report(fragment_analysis(structure("my dimer.xyz")))
- say: SO2 entropy, 350 K
  expect: plan
  study: report(entropy("SO2", temperature=350))
- say: acetone HOMO pbe0 eV
  expect: plan
  study: method(functional="PBE0"); report(homo("acetone"), unit="eV")
- say: opt + freq N2O
  expect: plan
  study:
  - report(frequencies("N2O"))
  - report(frequencies(relax("N2O")))
  - report(relax("N2O")); report(frequencies(relax("N2O")))
- say: ESP cube, imidazole
  expect: plan
  study: report(potential_cube("imidazole"))
- say: De of F2, kJ/mol
  expect: plan
  study:
  - report(bond_dissociation_energy("F2"), unit="kJ/mol")
  - report(atomization_energy("F2", relax=True), unit="kJ/mol")
- say: benzene DOS, 0.2 eV broadening
  expect: plan
  study: report(density_of_states("benzene", broadening=0.2))
- say: CC(=O)OC dipole pls
  expect: plan
  study:
  - report(dipole(smiles("CC(=O)OC")))
  - report(dipole(relax(smiles("CC(=O)OC"))))
- say: adiabatic EA, OH radical
  expect: plan
  study: report(electron_affinity("OH", relax=True))
- say: Mayer bond orders, atom by atom, acrolein
  expect: plan
  study: report(bond_orders("acrolein", by="atom"))
- say: 'HCl E vs r: 1.2, 1.25, 1.3, 1.35, 1.4 Å'
  expect: plan
  study: report(energy(set_distance("HCl", [1.2, 1.25, 1.3, 1.35, 1.4])))
- say: ΔGf methanol (g)
  expect: plan
  study: report(formation_gibbs_energy("methanol"))
- say: centre of mass of water.xyz
  expect: plan
  study: report(measure(structure("water.xyz"), measures="centre_of_mass"))
- say: KS eigenvalues N2, LDA
  expect: plan
  study: method(functional="LDA"); report(orbital_energies("N2"))
- say: ΔS for N2O4 -> 2 NO2 at 320 K
  expect: plan
  study: report(reaction_entropy(["N2O4"], ["NO2"], temperature=320))
- say: stacked benzene dimer, 3.8 Å, D3, binding E
  expect: plan
  study: method(dispersion="d3"); report(binding_energy(dimer("benzene", distance=3.8)))
- say: IR intensities CH3Cl
  expect: plan
  study: report(ir_intensities("CH3Cl"))
- say:
  - What's the dipole moment of ozone?
  - Hm, try that with B3LYP instead.
  expect: plan
  study: method(functional="B3LYP"); report(dipole("ozone"))
- say:
  - Vertical ionisation energy of ammonia, please.
  - Actually it's the adiabatic one I need.
  expect: plan
  study: report(ionisation_energy("ammonia", relax=True))
- say:
  - Get me the LUMO energy of benzene.
  - Put pyridine and pyrazine in the table too.
  expect: plan
  study: report(lumo(["benzene", "pyridine", "pyrazine"]))
- say:
  - Gibbs energy change for CO + H2O -> CO2 + H2?
  - Our reactor runs at 650 K, so use that.
  expect: plan
  study: report(reaction_gibbs_energy(["CO", "H2O"], ["CO2", "H2"], temperature=650))
- say:
  - I need the atomization enthalpy of propane.
  - Can I have it in kcal/mol?
  expect: plan
  study: report(atomization_enthalpy("propane"), unit="kcal/mol")
- say:
  - Optimise formic acid.
  - Now the HOMO-LUMO gap at that geometry.
  expect: plan
  study:
  - report(gap(relax("formic acid")))
  - report(relax("formic acid")); report(gap(relax("formic acid")))
- say:
  - Harmonic frequencies of HCN.
  - What if the H is a deuterium?
  expect: plan
  study:
  - report(frequencies(set_isotope("HCN", "D")))
  - report(frequencies(set_isotope("HCN", "D", every=True)))
  - report(frequencies("HCN")); report(frequencies(set_isotope("HCN", "D")))
- say:
  - Solvation energy of phenol in water.
  - Switch the solvent to mesitylene.
  expect: plan
  study: method(solvent="mesitylene"); report(solvation_energy("phenol"))
- say:
  - Energy of water with the angle set to 95, 105 and 115 degrees.
  - Add points at 125 and 135.
  expect: plan
  study: report(energy(set_angle("water", [95, 105, 115, 125, 135])))
- say:
  - Polarizability of methane, please.
  - Oops, I meant silane.
  expect: plan
  study: report(polarizability("silane"))
- say:
  - Write a cube of the HOMO of furan.
  - And the orbital just below it instead?
  expect: plan
  study: report(orbital_cube("furan", orbital="HOMO-1"))
- say:
  - Dipoles of acetone, acetonitrile and methanol.
  - Sort them, biggest first.
  expect: plan
  study: report(ranked(dipole(["acetone", "acetonitrile", "methanol"]), descending=True))
- say:
  - What's the barrier to rotation about the C-O bond in methanol?
  - Make it a rigid scan, in 15 degree steps.
  expect: plan
  study: report(rotation_barrier("methanol", elements="C-O", relax=False, angle_step=15))
- say:
  - Total energy of O2.
  - Same thing but force it to be a singlet.
  expect: plan
  study:
  - report(energy(molecule("O2", multiplicity=1)))
  - report(energy(set_state("O2", multiplicity=1)))
- say:
  - Give me the entropy of ethylene at 400 K.
  - I'll want its heat capacity at that temperature as well.
  expect: plan
  study: report(entropy("ethylene", temperature=400)); report(heat_capacity("ethylene", temperature=400))
- say:
  - Reaction energy for CH4 + Cl2 -> CH3Cl + HCl with BLYP.
  - Relax all the species first, and tighten hgrid to 0.35.
  expect: plan
  study: method(functional="BLYP", hgrid=0.35); report(reaction_energy(["CH4", "Cl2"], ["CH3Cl", "HCl"], relax=True))
- say: Could you predict the carbon-13 shifts of toluene? I have one peak I can't assign.
  expect: ask
- say: Where does azobenzene absorb in the UV-vis? The first three singlet excitations would do.
  expect: ask
- say: CCSD(T) atomization energy of N2
  expect: ask
- say: Optimise aniline at B3LYP/6-31G* so it matches the rest of our SI.
  expect: ask
- say: I need the Raman activities of CCl4 for the teaching lab.
  expect: ask
- say: What's the solvation energy of urea in DMSO?
  expect: ask
- say: Can you get me the dipole moment by this afternoon? PBE is fine.
  expect: ask
- say: Neutral water as a doublet, total energy please.
  expect: ask
- say: Relax [Fe(H2O)6]2+ and tell me the Fe-O distances.
  expect: ask
- say: What density does liquid methanol come out at, at 25 C?
  expect: ask
- say: Stretch the bond in CO a bit and give me the energy.
  expect: ask
- say: Give me the gap of naphthalene in vacuum, no solvent at all, with the implicit water switched on for that same run.
  expect: ask
- say: Reaction enthalpy for methane -> ammonia, nothing else on either side.
  expect: ask
- say: Run the frequencies of acetaldehyde in ORCA, would you?
  expect: ask
- say: HOMO of that ligand Priya showed us on Tuesday
  expect: ask
- say: Replace one hydrogen in benzene with another element and see what the dipole does.
  expect: ask
- say: Our referee is grumbling that we took the diamond cell from experiment and never checked it. Fair enough, I suppose. Could you fit an equation of state for diamond with LDA, so that I can quote our own equilibrium size and bulk modulus in the reply? It's due Friday.
  expect: plan
  study:
  - method(functional="LDA"); report(equation_of_state(crystal("diamond")))
- say: I had coffee with the STM people downstairs and they're convinced CO sits atop on Al(100), whereas I'd have bet on the hollow. To settle it, work out the CO adsorption energy at both of those sites, on a 2x2 slab three layers thick. Loser buys lunch.
  expect: plan
  study:
  - report(adsorption_energy(surface(crystal("Al"), (1,0,0), (2,2,3)), "CO", site=["top","hollow"]))
- say: The positron annihilation data finally came back on the quenched aluminium foils, and we need something to hold them up against. Would you take a 2x2x2 supercell of Al and get me the vacancy formation energy in eV? Do let the neighbours relax, people always ask about that.
  expect: plan
  study:
  - report(vacancy_energy(supercell(crystal("Al"), (2,2,2))), unit="eV")
- say: Marta left us data/slab.xyz before she moved to Lyon; it's one water lying on MgO. I never did find out how strongly the thing is held. Please leave her coordinates exactly as they are and compute the binding energy of the water to the slab, in meV.
  expect: plan
  study:
  - report(binding_energy(structure("data/slab.xyz")), unit="meV")
- say: I'm teaching solid state next term and I'm tired of showing that same grainy figure from the textbook. Can you make me the band structure of silicon, and its density of states to go beside it? Plain PBE will do, the students are going to hear about the gap problem anyway.
  expect: plan
  study:
  - method(functional="PBE"); report(band_structure(crystal("Si"))); report(density_of_states(crystal("Si")))
- say: Before we try the fragment approach on anything the size of a protein, I would feel better seeing it behave on a toy. There are two waters in "my dimer.xyz". Treat each molecule as a fragment and tell me how pure each one is and what net charge it carries, would you?
  expect: plan
  study:
  - report(fragment_analysis(structure("my dimer.xyz"), by="molecule"))
  - report(fragment_analysis(structure("my dimer.xyz")))
  - report(fragment_purity(structure("my dimer.xyz"), by="molecule")); report(fragment_charges(structure("my dimer.xyz"), by="molecule"))
- say: We've got diamond anvil time in March, and MgO is going in as the pressure marker. It would be handy to know beforehand roughly where the peaks will land, so please relax the MgO cell under 20 GPa and send me what it shrinks to. No hurry on this one.
  expect: plan
  study:
  - report(relax_cell(crystal("MgO"), external_pressure="20 GPa"))
- say: Last time I trusted a default mesh on a metal I had to redo a month of work, so humour me. For bulk aluminium, step through 4x4x4, 6x6x6, 8x8x8 and 10x10x10 k-points and stop once the total energy has settled to within 1 mHa. Then we can talk about slabs.
  expect: plan
  study:
  - report(converge(energy(crystal("Al"), kpoints=[(4,4,4),(6,6,6),(8,8,8),(10,10,10)]), tolerance="1 mHa"))
- say: There's a band in our matrix spectra that nobody can assign, and my student swears it's formic acid left over from the previous run. I have my doubts. Could you simulate the infrared spectrum of formic acid with B3LYP so we can lay it over hers?
  expect: plan
  study:
  - method(functional="B3LYP"); report(ir_spectrum(molecule("formic acid")))
- say: 'The engineers next door keep asking me whether the shift reaction still goes at their reactor temperature, and I keep waving my hands. So, CO plus water to CO2 plus H2, all gases, at 700 K: what''s the reaction free energy? They only speak kJ/mol.'
  expect: plan
  study:
  - report(reaction_gibbs_energy(["CO","water"],["CO2","H2"], temperature=700), unit="kJ/mol")
- say: I'm refitting the torsions in our force field, since the old ones came from who knows where. Methanol is first on the list. What I need from you is the barrier to rotation about the C-O bond, in kcal/mol, letting everything else relax as it turns.
  expect: plan
  study:
  - report(rotation_barrier(molecule("methanol"), elements="C-O"), unit="kcal/mol")
  - report(rotation_barrier(molecule("methanol")), unit="kcal/mol")
- say: Sorry to bother you on a Monday. The astrochemistry paper has a sentence claiming HNC can't get back to HCN in a cold cloud, and it really ought to have a number in it. Would you run an elastic band from HNC to HCN with seven images and tell me the barrier?
  expect: plan
  study:
  - report(neb(molecule("HNC"), molecule("HCN"), images=7))
- say: We're picking a reagent gas for chemical ionisation and I can never remember how these line up. I could dig out the tables, but I'd like them all at one level of theory. Please get the proton affinities of water, methanol and ammonia, and sort them lowest first.
  expect: plan
  study:
  - report(ranked(proton_affinity(molecule(["water","methanol","ammonia"]))))
- say: The microwave spectrum of ethylene glycol is turning out to be a forest, and I suspect we have more than one form in the cell. Could you take its four lowest conformers, optimise them and give me the relative energies and populations at 250 K? That's about where we run.
  expect: plan
  study:
  - report(conformer_ranking(molecule("ethylene glycol"), count=4, temperature=250))
- say: For the open day I'd like to show visitors that molecules never sit still, something to loop on the big screen in the foyer. Run molecular dynamics on one ammonia molecule at 500 K for 200 fs. I'll deal with the rendering myself afterwards.
  expect: plan
  study:
  - report(molecular_dynamics(molecule("ammonia"), temperature=500, duration=200))
- say: I'm putting the last figure together for the review and the editor wants something colourful. Formaldehyde is our running example, so optimise that first, then write out cube files of its HOMO and its LUMO at the optimised geometry. Thanks a million.
  expect: plan
  study:
  - report(orbital_cube(relax(molecule("formaldehyde")), orbital=["HOMO","LUMO"]))
  - m = relax(molecule("formaldehyde")); report(orbital_cube(m, orbital="HOMO")); report(orbital_cube(m, orbital="LUMO"))
- say: How much energy does it take to pull an electron from the Fermi level out into vacuum through the (111) face of aluminium?
  expect: plan
  study:
  - report(work_function(surface(crystal("Al"), (1,1,1))))
- say: What do I pay per unit area for exposing a fresh (100) face of MgO? In J/m^2, please.
  expect: plan
  study:
  - report(surface_energy(crystal("MgO"), miller=(1,0,0)), unit="J/m^2")
  - report(surface_energy(surface(crystal("MgO"), (1,0,0))), unit="J/m^2")
- say: How stiff is rock salt when you squeeze it equally from all sides?
  expect: plan
  study:
  - report(pick(equation_of_state(crystal("NaCl")), "bulk modulus"))
  - report(equation_of_state(crystal("NaCl")))
- say: In diamond, how far above the top of the valence band do the conduction states begin?
  expect: plan
  study:
  - report(band_gap(crystal("diamond")))
- say: What does it cost to put a germanium on one of the silicon sites in a 2x2x2 Si supercell?
  expect: plan
  study:
  - report(substitution_energy(supercell(crystal("Si"), (2,2,2)), "Ge"))
- say: I wonder how hard the atoms in data/slab.xyz are still being pushed, and in which directions.
  expect: plan
  study:
  - report(forces(structure("data/slab.xyz")))
- say: Does either of the two waters in "my dimer.xyz" end up with extra electrons at the expense of the other, and how many?
  expect: plan
  study:
  - report(fragment_charges(structure("my dimer.xyz")))
  - report(fragment_charges(structure("my dimer.xyz"), by="molecule"))
- say: Left to itself, how long would the edge of the cubic cell of LiF be?
  expect: plan
  study:
  - report(lattice_constant(crystal("LiF")))
  - report(relax_cell(crystal("LiF")))
- say: How easily does the electron cloud of CO2 distort in a static electric field?
  expect: plan
  study:
  - report(polarizability(molecule("CO2")))
  - report(polarizability(molecule("CO2"), relax=True))
- say: What hill does phosphine have to climb to turn itself inside out like an umbrella?
  expect: plan
  study:
  - report(inversion_barrier(molecule("phosphine")))
- say: How much energy is given off when a chlorine atom catches a spare electron?
  expect: plan
  study:
  - report(electron_affinity(molecule("Cl")))
- say: How much vibrational energy does methane still have at absolute zero?
  expect: plan
  study:
  - report(zero_point_energy(molecule("methane")))
- say: By how much is acetone stabilised on going from vacuum into water?
  expect: plan
  study:
  - method(solvent="water"); report(solvation_energy(molecule("acetone")))
  - report(solvation_energy(molecule("acetone")))
  - method(solvent="water"); report(solvation_energy(molecule("acetone"), relax=True))
- say: How much heat do I need to warm a mole of SO2 gas by one kelvin at constant pressure, around 400 K?
  expect: plan
  study:
  - report(heat_capacity(molecule("SO2"), temperature=400))
- say: What would it take to tear acetylene completely apart into free atoms? Electronic energy only.
  expect: plan
  study:
  - report(atomization_energy(molecule("acetylene")))
  - report(atomization_energy(molecule("acetylene"), relax=True))
- say: How far uphill in free energy is it for gaseous acetic acid to let go of its proton?
  expect: plan
  study:
  - report(gas_phase_acidity(molecule("acetic acid")))
- say: Ge lattice const, LDA
  expect: plan
  study:
  - method(functional="LDA"); report(lattice_constant(crystal("Ge")))
- say: Si gap at -2, 0, +2% strain
  expect: plan
  study:
  - report(band_gap(strained(crystal("Si"), strain=[-2,0,2])))
- say: O vacancy formation energy, MgO 2x2x2, singlet, unrelaxed
  expect: plan
  study:
  - report(vacancy_energy(supercell(crystal("MgO"), (2,2,2)), element="O", relax=False, multiplicity=1))
- say: relax Al(110), 5 layers, bottom 2 fixed
  expect: plan
  study:
  - report(relax(surface(crystal("Al"), (1,1,0), layers=5, fixed_layers=2)))
  - report(relax(fix_atoms(surface(crystal("Al"), (1,1,0), layers=5), layers=2)))
- say: water.xyz centre of mass
  expect: plan
  study:
  - report(measure(structure("water.xyz"), measures="centre_of_mass"))
- say: Mayer bond order between the molecules, "my dimer.xyz"
  expect: plan
  study:
  - report(bond_orders(structure("my dimer.xyz"), by="molecule"))
  - report(bond_orders(structure("my dimer.xyz")))
- say: bcc Na DOS, 8x8x8 k
  expect: plan
  study:
  - method(kpoints=(8,8,8)); report(density_of_states(crystal("Na", lattice="bcc")))
  - method(kpoints=(8,8,8)); report(density_of_states(crystal("Na")))
- say: data/slab.xyz density cube pls
  expect: plan
  study:
  - report(density_cube(structure("data/slab.xyz")))
- say: D2O harmonic freqs
  expect: plan
  study:
  - report(frequencies(set_isotope(molecule("water"), "D", every=True)))
- say: adiabatic IP, NO, eV
  expect: plan
  study:
  - report(ionisation_energy(molecule("NO"), relax=True), unit="eV")
- say: CH2 singlet-triplet splitting
  expect: plan
  study:
  - report(spin_gap(molecule("CH2")))
  - report(spin_gap(molecule("CH2"), relax=True))
  - report(spin_gap(molecule("CH2"), multiplicities=(1,3)))
  - report(spin_gap(molecule("CH2"), multiplicities=(3,1)))
  - report(spin_gap(molecule("CH2"), multiplicities=(1,3), relax=True))
  - report(spin_gap(molecule("CH2"), multiplicities=(3,1), relax=True))
- say: Mulliken charges for CC(=O)N
  expect: plan
  study:
  - report(atomic_charges(smiles("CC(=O)N")))
- say: H2O2 O-O bond enthalpy, 298.15 K
  expect: plan
  study:
  - report(bond_dissociation_enthalpy(molecule("H2O2"), elements="O-O"))
- say: ethane gas, enthalpy of formation, kJ/mol
  expect: plan
  study:
  - report(formation_enthalpy(molecule("ethane")), unit="kJ/mol")
- say: ozone bond angle, PBE0
  expect: plan
  study:
  - method(functional="PBE0"); report(relax(molecule("ozone")))
  - method(functional="PBE0"); report(geometry(relax(molecule("ozone")), measures="angles"))
- say: stacked benzene dimer binding, 3.5/3.8/4.1 A, D3
  expect: plan
  study:
  - method(dispersion="d3"); report(binding_energy(dimer(molecule("benzene"), distance=[3.5,3.8,4.1])))
- say:
  - Get me the band gap of silicon.
  - Could you put diamond and SiC alongside it?
  expect: plan
  study:
  - report(band_gap(crystal(["Si","diamond","SiC"])))
- say:
  - Work function of a four-layer Al(100) slab, please.
  - That may be too thin. Make it eight.
  expect: plan
  study:
  - report(work_function(surface(crystal("Al"), (1,0,0), layers=8)))
- say:
  - What's the adsorption energy of H on the top site of a 2x2 Al(111) slab with four layers?
  - Now move it to the bridge.
  expect: plan
  study:
  - report(adsorption_energy(surface(crystal("Al"), (1,1,1), (2,2,4)), "H", site="bridge"))
  - report(adsorption_energy(surface(crystal("Al"), (1,1,1), (2,2,4)), "H", site=["top","bridge"]))
- say:
  - I need the vacancy formation energy in a 2x2x2 cell of bcc lithium.
  - Skip the relaxation, I only want a rough number.
  expect: plan
  study:
  - report(vacancy_energy(supercell(crystal("Li"), (2,2,2)), relax=False))
- say:
  - What's the dipole of the structure in water.xyz?
  - Oh, that geometry was drawn by hand. Optimise it first.
  expect: plan
  study:
  - report(dipole(relax(structure("water.xyz"))))
- say:
  - Find the lattice constant of NaCl with PBE.
  - Does LDA do any better? Show me both.
  expect: plan
  study:
  - method(functional=["PBE","LDA"]); report(lattice_constant(crystal("NaCl")))
  - report(lattice_constant(crystal("NaCl"), functional=["PBE","LDA"]))
- say:
  - Check the fragment purities in "my dimer.xyz".
  - I would also like the interaction energies between the fragments.
  expect: plan
  study:
  - report(fragment_purity(structure("my dimer.xyz"))); report(fragment_interactions(structure("my dimer.xyz")))
- say:
  - Optimise data/slab.xyz for me.
  - Actually, keep all the magnesiums pinned while you do it.
  expect: plan
  study:
  - report(relax(fix_atoms(structure("data/slab.xyz"), element="Mg")))
- say:
  - What's the HOMO-LUMO gap of pyridine?
  - And if it's protonated?
  expect: plan
  study:
  - report(gap(protonate(molecule("pyridine"))))
  - report(gap(relax(protonate(molecule("pyridine")))))
  - report(gap(molecule("pyridine"))); report(gap(protonate(molecule("pyridine"))))
- say:
  - Give me the gas-phase entropy of N2O.
  - I should have said, the cell is at 600 K and 5 bar.
  expect: plan
  study:
  - report(entropy(molecule("N2O"), temperature=600, pressure=5))
- say:
  - Scan the energy of F2 at 1.3, 1.35, 1.4, 1.45 and 1.5 angstrom.
  - Where's the minimum of that curve?
  expect: plan
  study:
  - report(equilibrium_distance(energy(set_distance(molecule("F2"), [1.3,1.35,1.4,1.45,1.5]))))
  - e = energy(set_distance(molecule("F2"), [1.3,1.35,1.4,1.45,1.5])); report(e); report(equilibrium_distance(e))
- say:
  - Reaction energy for ethylene + H2 -> ethane, please.
  - Make that the enthalpy instead, so I can compare with calorimetry.
  expect: plan
  study:
  - report(reaction_enthalpy(["ethylene","H2"],["ethane"]))
- say:
  - Compute dipoles for HCl, H2S, HCN and CO.
  - Only keep the ones above 1 Debye.
  expect: plan
  study:
  - report(within(dipole(molecule(["HCl","H2S","HCN","CO"])), above="1 Debye"))
- say:
  - Can you list the orbital energies of furan?
  - Sorry, wrong ring, I meant thiophene.
  expect: plan
  study:
  - report(orbital_energies(molecule("thiophene")))
- say:
  - Where is the LUMO of acetonitrile, in eV?
  - Same again in implicit ethanol, with a 0.35 bohr grid.
  expect: plan
  study:
  - method(solvent="ethanol", hgrid=0.35); report(lumo(molecule("acetonitrile")), unit="eV")
- say:
  - I'd like the energy of hydrogen peroxide at dihedrals of 0, 60 and 120 degrees.
  - Tack on 180 as well.
  expect: plan
  study:
  - report(energy(set_dihedral(molecule("hydrogen peroxide"), [0,60,120,180])))
- say: PBE is hopeless for the MgO gap, so do the bulk crystal with PBE0 this time.
  expect: ask
- say: Could I have the phonon branches of silicon from Gamma to X? We have neutron data to compare.
  expect: ask
- say: Surface energy of bcc iron (110) when you get a minute.
  expect: ask
- say: How strongly does it stick to Al(111)?
  expect: ask
- say: Dope a 2x2x2 silicon cell and tell me what the substitution costs.
  expect: ask
- say: We need a GW quasiparticle gap for diamond.
  expect: ask
- say: Run the fragment analysis on that file I was telling you about.
  expect: ask
- say: Find the equilibrium lattice constant of aluminium, but the cell size must not change from 4.05 angstrom in any calculation.
  expect: ask
- say: Where should I expect the carbon-13 shifts of toluene?
  expect: ask
- say: At what wavelength does coumarin absorb into its first excited singlet?
  expect: ask
- say: Please redo the water atomisation energy at CCSD(T)/cc-pVTZ.
  expect: ask
- say: Solvation energy of phenol in DMSO, for the table in the SI.
  expect: ask
- say: Optimise neutral methane as a doublet.
  expect: ask
- say: Can you get me the geometry of [Fe(H2O)6]2+?
  expect: ask
- say: What's the viscosity of liquid methanol at room temperature?
  expect: ask
- say: Stretch the bond in CO out to the length we discussed and give me the energy.
  expect: ask
